#include <iomanip>
#include "stack.h"
struct Table { Stack pd, pw, cd, cw, tie; };

void status(const Table &t) {
    cout << "+----------+------+-----+-------+\n|          | Draw | Win | Total |\n";
    cout << "| Player   |" << setw(5) << t.pd.size() << " |" << setw(4) << t.pw.size() << " |" << setw(6) << t.pd.size() + t.pw.size() << " |\n";
    cout << "| Computer |" << setw(5) << t.cd.size() << " |" << setw(4) << t.cw.size() << " |" << setw(6) << t.cd.size() + t.cw.size() << " |\n";
    cout << "| Ties     |      |     |" << setw(6) << t.tie.size() << " |\n+----------+------+-----+-------+\n";
}
void recycle(Stack &w, Stack &d, const char *name) {
    if (d.size() > 0 || w.size() == 0) return;
    cout << name << " pile transfer\n";
    Card c;
    for (int i = 1; w.top(c) == success; i++) { cout << setw(4) << i << ". "; c.write_card(); cout << '\n'; d.push(c); w.pop(); }
}
void battle(Table &t) {
    Card p, c;
    t.pd.top(p); t.pd.pop(); t.cd.top(c); t.cd.pop();
    cout << "Player   : "; p.write_card();
    cout << "\nComputer : "; c.write_card();
    cout << "\nResult   : ";
    if (p.get_value() > c.get_value()) { cout << "Player\n"; t.pw.push(p); t.pw.push(c); }
    else if (c.get_value() > p.get_value()) { cout << "Computer\n"; t.cw.push(c); t.cw.push(p); }
    else { cout << "Tie\n"; t.tie.push(p); t.tie.push(c); }
}
int main() {
    Table t; Deck deck; int n; char ok = 'y';
    deck.shuffle();
    cout << "Hand size [1-26]: "; cin >> n;
    while (n < 1 || n > 26) { cout << "Out of range.\nHand size [1-26]: "; cin >> n; }
    for (int i = 0; i < n; i++) { t.cd.push(deck.dealCard()); t.pd.push(deck.dealCard()); }
    status(t);
    while (ok == 'y' && !t.pd.empty() && !t.cd.empty()) {
        cout << "Play a round [y/n]: "; cin >> ok;
        if (ok == 'y') { battle(t); recycle(t.cw, t.cd, "Computer"); recycle(t.pw, t.pd, "Player"); status(t); }
    }
    cout << "\nFINAL STANDINGS\n"; status(t);
    int lead = t.pd.size() + t.pw.size() - t.cd.size() - t.cw.size();
    cout << "Game winner: " << (lead > 0 ? "Player" : lead < 0 ? "Computer" : "None (tie)") << '\n';
}
