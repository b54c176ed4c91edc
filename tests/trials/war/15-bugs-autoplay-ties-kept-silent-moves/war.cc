#include "stack.h"
// plays the game out (up to 200 rounds so it can't go forever)
struct P { Stack d, w; };
Card get(P &p) {
    Card c;
    if (p.d.empty()) while (p.w.top(c) == success) { p.d.push(c); p.w.pop(); }
    p.d.top(c); p.d.pop();
    return c;
}
int sz(P &p) { return p.d.size() + p.w.size(); }
int main() {
    P u, c; Deck deck; int n; char s;
    deck.shuffle();
    do { cout << "Size of hand (1-26)? "; cin >> n; } while (n < 1 || n > 26);
    for (int i = 0; i < n; i++) { c.d.push(deck.dealCard()); u.d.push(deck.dealCard()); }
    cout << "Start the game (y/n)? "; cin >> s;
    for (int r = 1; s == 'y' && r <= 200 && sz(u) && sz(c); r++) {
        Card a = get(u), b = get(c);
        cout << r << ". You "; a.write_card(); cout << ", Computer "; b.write_card();
        if (a.get_value() > b.get_value()) { u.w.push(a); u.w.push(b); cout << ": you win\n"; }
        else if (a.get_value() < b.get_value()) { c.w.push(b); c.w.push(a); cout << ": computer wins\n"; }
        else { u.w.push(a); c.w.push(b); cout << ": tie\n"; }
    }
    cout << "You " << sz(u) << ", Computer " << sz(c) << "\n";
    cout << (sz(u) > sz(c) ? "You won the game" : sz(u) < sz(c) ? "Computer won the game" : "Drawn game") << "\n";
}
