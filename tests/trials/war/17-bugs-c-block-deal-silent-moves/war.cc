// homework 2 war
#include "stack.h"
void giveCards(Deck &d, Stack &s, int n) { while (n--) s.push(d.dealCard()); }
void change(Stack &from, Stack &to) {
    Card c;
    while (from.top(c) == success) { to.push(c); from.pop(); }
}
int main() {
    Stack manDraw, manWin, comDraw, comWin, tie;
    Deck d;
    d.shuffle();
    int n;
    cout << "Please input card number (not more than 26): ";
    cin >> n;
    while (n > 26 || n < 1) { cout << "Wrong, input again: "; cin >> n; }
    giveCards(d, comDraw, n);
    giveCards(d, manDraw, n);
    char c;
    cout << "Begin (y/n)? ";
    cin >> c;
    while (c == 'y') {
        Card m, k;
        manDraw.top(m); comDraw.top(k); manDraw.pop(); comDraw.pop();
        cout << "Your card is "; m.write_card(); cout << "\nComputer card is "; k.write_card(); cout << endl;
        if (m.get_value() > k.get_value()) { manWin.push(m); manWin.push(k); cout << "You win this round\n"; }
        else if (m.get_value() < k.get_value()) { comWin.push(k); comWin.push(m); cout << "Computer win this round\n"; }
        else { tie.push(m); tie.push(k); cout << "This round is tie\n"; }
        if (comDraw.empty()) { cout << "Moving computer win pile to draw pile\n"; change(comWin, comDraw); }
        if (manDraw.empty()) { cout << "Moving your win pile to draw pile\n"; change(manWin, manDraw); }
        if (comDraw.empty() || manDraw.empty()) c = 'n';
        else { cout << "Continue (y/n)? "; cin >> c; }
    }
    int x = manDraw.size() + manWin.size(), y = comDraw.size() + comWin.size();
    cout << "You have " << x << " cards\nComputer have " << y << " cards\nTie pile have " << tie.size() << " cards\n";
    cout << (x > y ? "You win" : x < y ? "Computer win" : "Tie") << endl;
}
