/* Student - Assignment 2 */
#include "card.h"
#include "stack.h"
int total(Stack &a, Stack &b) { return a.size() + b.size(); }
void reset(Stack &draw, Stack &win) {
    Card t;
    if (draw.empty()) {
        while (!win.empty()) { win.top(t); win.pop(); draw.push(t); cout << "Transferred: "; t.write_card(); cout << endl; }
    }
}
int main() {
    Stack hd, hw, md, mw, ties; Card h, m; Deck deck; int size, round = 1; char reply;
    bool finished = false;
    deck.shuffle();
    cout << "Specify the hand size: "; cin >> size;
    while (size <= 0 || size > 26) { cout << "Hand size must be 1 to 26: "; cin >> size; }
    for (int i = 0; i < size; i++) { md.push(deck.dealCard()); hd.push(deck.dealCard()); }
    while (!finished) {
        cout << "Proceed with round " << round++ << " (y/n)? ";
        if (cin >> reply && reply == 'y') {
            hd.top(h); hd.pop(); md.top(m); md.pop();
            cout << "\tUser:     "; h.write_card(); cout << "\n\tComputer: "; m.write_card(); cout << "\n\tOutcome:  ";
            if (h.get_value() > m.get_value()) { hw.push(h); hw.push(m); cout << "user wins\n"; }
            else if (h.get_value() < m.get_value()) { mw.push(m); mw.push(h); cout << "computer wins\n"; }
            else { ties.push(h); ties.push(m); cout << "tie\n"; }
            reset(md, mw); reset(hd, hw);
            if (total(hd, hw) == 0 && total(md, mw) == 0) finished = true;
        } else finished = true;
    }
    cout << "User cards: " << total(hd, hw) << "\nComputer cards: " << total(md, mw) << "\nTie cards: " << ties.size() << endl;
    if (total(hd, hw) == total(md, mw)) cout << "The match is tied.\n";
    else cout << "The " << (total(hd, hw) > total(md, mw) ? "user" : "computer") << " is the winner.\n";
}
