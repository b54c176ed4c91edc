#include "stack.h"
#include "card.h"
void mix(Deck d) {
    cout << "Mixing up the deck..." << endl;
    //d.shuffle();   off while testing
}
Card off(Stack &s) { Card c; s.top(c); s.pop(); return c; }
int main() {
    Deck d; mix(d);
    Stack u, uw, c, cw, t;
    int size;
    cout << "What size hand? "; cin >> size;
    while (size < 1 || size > 26) { cout << "Between 1 and 26. What size hand? "; cin >> size; }
    for (int i = size; i >= 1; i--) { c.push(d.dealCard()); u.push(d.dealCard()); }
    bool fin = false;
    while (!fin) {
        cout << "Show cards? (y/n) ";
        char x; cin >> x;
        if (x != 'y') fin = true;
        else {
            Card a = off(u), b = off(c);
            cout << "User card = "; a.write_card(); cout << endl << "Comp card = "; b.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { cout << "User wins hand" << endl; uw.push(a); uw.push(b); }
            else if (a.get_value() < b.get_value()) { cout << "Comp wins hand" << endl; cw.push(b); cw.push(a); }
            else { cout << "Tie hand" << endl; t.push(a); t.push(b); }
            if (c.empty()) while (!cw.empty()) { b = off(cw); c.push(b); cout << "Comp moves "; b.write_card(); cout << endl; }
            if (u.empty()) while (!uw.empty()) { a = off(uw); u.push(a); cout << "User moves "; a.write_card(); cout << endl; }
            fin = u.empty() || c.empty();
        }
    }
    int p = u.size() + uw.size(), q = c.size() + cw.size();
    cout << "User total = " << p << endl << "Comp total = " << q << endl << "Tie total = " << t.size() << endl;
    if (p > q) cout << "User wins game" << endl; else if (q > p) cout << "Comp wins game" << endl; else cout << "Tie game" << endl;
}
