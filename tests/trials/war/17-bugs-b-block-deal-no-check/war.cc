#include "card.h"
#include "stack.h"
Deck deck;
Stack P, PW, C, CW, T;
void dealTo(Stack &s, int n) { while (n-- > 0) s.push(deck.dealCard()); }
void turn(Stack &w, Stack &d) {
    while (w.size()) { Card c; w.top(c); w.pop(); d.push(c); cout << "moving "; c.write_card(); cout << "\n"; }
}
int main() {
    int n = 0;
    deck.shuffle();
    cout << "num cards (max 26): ";
    cin >> n;
    dealTo(C, n);
    dealTo(P, n);
    char x;
    while (P.size() && C.size()) {
        cout << "continue y/n: ";
        if (!(cin >> x) || x == 'n') break;
        Card p, c;
        P.top(p); C.top(c); P.pop(); C.pop();
        cout << "player: "; p.write_card(); cout << "\ncomp: "; c.write_card(); cout << "\n";
        if (p.get_value() > c.get_value()) { PW.push(p); PW.push(c); cout << "player wins round\n"; }
        else if (p.get_value() < c.get_value()) { CW.push(c); CW.push(p); cout << "comp wins round\n"; }
        else { T.push(p); T.push(c); cout << "tie\n"; }
        if (!C.size()) turn(CW, C);
        if (!P.size()) turn(PW, P);
    }
    int a = P.size() + PW.size(), b = C.size() + CW.size();
    cout << "player cards " << a << "\ncomp cards " << b << "\ntie cards " << T.size() << "\n";
    cout << (a > b ? "player wins" : a < b ? "comp wins" : "tie game") << "\n";
}
