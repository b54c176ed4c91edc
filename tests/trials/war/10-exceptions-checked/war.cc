// war.cc (Student). Every stack operation is error-checked.
#include <stdexcept>
#include "stack.h"
void must(Error_code e) { if (e != success) throw runtime_error("stack operation failed"); }
Card remove_top(Stack &s) { Card c; must(s.top(c)); must(s.pop()); return c; }
void collect(Stack &s, const Card &a, const Card &b) { must(s.push(a)); must(s.push(b)); }
bool replenish(Stack &d, Stack &w) {
    if (d.empty())
        while (!w.empty()) { Card c = remove_top(w); must(d.push(c)); cout << "The "; c.write_card(); cout << " has been transferred.\n"; }
    return !d.empty();
}
bool proceed() { char c = 0; cout << "Do you wish to proceed (y/n)? "; cin >> c; return c == 'y'; }
int main() try {
    Deck deck; Stack ud, uw, cd, cw, ties; int n;
    deck.shuffle();
    cout << "The deck has been shuffled. Specify the hand size: ";
    while (cin >> n && (n < 1 || n > 26)) { cerr << "Error: the hand size must lie between 1 and 26.\n"; cout << "Specify the hand size: "; }
    for (int i = 0; i < n; ++i) { must(cd.push(deck.dealCard())); must(ud.push(deck.dealCard())); }
    bool comp_ok = true, user_ok = true;
    while (comp_ok && user_ok && proceed()) {
        Card u = remove_top(ud), c = remove_top(cd);
        cout << "The user has drawn the "; u.write_card(); cout << ".\nThe computer has drawn the "; c.write_card(); cout << ".\n";
        if (u.get_value() > c.get_value()) { collect(uw, u, c); cout << "This round is awarded to the user.\n"; }
        else if (u.get_value() < c.get_value()) { collect(cw, c, u); cout << "This round is awarded to the computer.\n"; }
        else { collect(ties, u, c); cout << "The cards are of equal value and are removed from play.\n"; }
        comp_ok = replenish(cd, cw); user_ok = replenish(ud, uw);
    }
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "The user possesses " << u << " card(s), the computer possesses " << c << " card(s), and the tie pile contains " << ties.size() << " card(s).\n";
    cout << (u > c ? "The user" : c > u ? "The computer" : "Neither party") << " is declared the winner.\n";
} catch (const exception &e) { cerr << e.what() << endl; return 1; }
