#include <string>
#include "stack.h"
struct Seat { Stack draw, win; };
int held(Seat &s) { return s.draw.size() + s.win.size(); }
void reuse(Seat &s, string who) {
    if (s.draw.size() || !s.win.size()) return;
    cout << "[" << who << " win pile becomes the draw pile]\n";
    for (Card c; s.win.top(c) == success; s.win.pop()) { s.draw.push(c); cout << "    "; c.write_card(); cout << "\n"; }
}
int main() {
    Seat u, c; Stack ties; Deck deck; int n; string s;
    deck.shuffle();
    cout << "Deal how many? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Only 1 to 26 is possible. Deal how many? "; cin >> n; }
    while (held(u) != n) { c.draw.push(deck.dealCard()); u.draw.push(deck.dealCard()); }
    while (held(u) && held(c) && cout << "Next round? y/n: " && cin >> s && s == "y") {
        Card a, b;
        u.draw.top(a); u.draw.pop(); c.draw.top(b); c.draw.pop();
        cout << "Player -> "; a.write_card(); cout << "\nComputer -> "; b.write_card(); cout << "\n";
        Stack *dest = &ties;
        string msg = "Tie round";
        if (a.get_value() > b.get_value()) { dest = &u.win; msg = "Player wins round"; }
        if (a.get_value() < b.get_value()) { dest = &c.win; msg = "Computer wins round"; }
        dest->push(a);
        dest->push(b);
        cout << msg << "\n";
        reuse(c, "Computer's"); reuse(u, "Player's");
    }
    cout << "Player has " << held(u) << "\nComputer has " << held(c) << "\nTie pile has " << ties.size() << "\n";
    cout << (held(u) > held(c) ? "Player wins game" : held(u) < held(c) ? "Computer wins game" : "Tie game") << "\n";
}
