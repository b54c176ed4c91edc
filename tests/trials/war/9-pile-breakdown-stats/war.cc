// Student -- War with end of game statistics
#include "card.h"
#include "stack.h"
struct Table { Stack pDraw, pWin, cDraw, cWin, tie; int won, lost, tied; };
void shift(Stack &w, Stack &d, const char *who) {
    if (d.size() != 0) return;
    const int all = w.size();
    for (int i = 1; i <= all; ++i) {
        Card c; w.top(c); w.pop(); d.push(c);
        cout << who << " refill " << i << "/" << all << ": "; c.write_card(); cout << endl;
    }
}
void turn(Table &t) {
    Card p, c; t.pDraw.top(p); t.cDraw.top(c); t.pDraw.pop(); t.cDraw.pop();
    cout << "User card: "; p.write_card(); cout << " (value " << p.get_value() + 1 << ")\n";
    cout << "Computer card: "; c.write_card(); cout << " (value " << c.get_value() + 1 << ")\n";
    if (p.get_value() > c.get_value()) { t.won++; t.pWin.push(p); t.pWin.push(c); cout << "User +2 cards\n"; }
    else if (p.get_value() < c.get_value()) { t.lost++; t.cWin.push(c); t.cWin.push(p); cout << "Computer +2 cards\n"; }
    else { t.tied++; t.tie.push(p); t.tie.push(c); cout << "Tie pile +2 cards\n"; }
    shift(t.cWin, t.cDraw, "Computer"); shift(t.pWin, t.pDraw, "User");
}
int main() {
    Table t = Table(); Deck d; d.shuffle();
    int n; cout << "Starting hand size: "; cin >> n;
    while (n < 1 || n > 26) { cout << n << " is not allowed. Starting hand size: "; cin >> n; }
    for (int i = 0; i < n; ++i) { t.cDraw.push(d.dealCard()); t.pDraw.push(d.dealCard()); }
    for (char a = 'y'; a == 'y' && !t.pDraw.empty() && !t.cDraw.empty();) {
        cout << "\nPlay turn " << t.won + t.lost + t.tied + 1 << "? (y/n) "; a = 'n'; cin >> a;
        if (a == 'y') turn(t);
    }
    int p = t.pDraw.size() + t.pWin.size(), c = t.cDraw.size() + t.cWin.size();
    cout << "\nStatistics\nRounds won by user: " << t.won << "\nRounds won by computer: " << t.lost << "\nRounds tied: " << t.tied
         << "\nUser: " << t.pDraw.size() << " draw + " << t.pWin.size() << " win = " << p << " cards"
         << "\nComputer: " << t.cDraw.size() << " draw + " << t.cWin.size() << " win = " << c << " cards\nTie pile: " << t.tie.size() << " cards\n";
    if (p == c) cout << "No winner.\n"; else cout << (p > c ? "User" : "Computer") << " wins by " << abs(p - c) << ".\n";
}
