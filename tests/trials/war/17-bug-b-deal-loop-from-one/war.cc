#include <string>
#include "card.h"
#include "stack.h"
struct Seat { string name; Stack draw, win; };
void deal(Deck &d, Seat &computer, Seat &player, int each) {
    for (int k = 1; k <= 2 * each; k++) {
        if (k % 2 == 0) computer.draw.push(d.dealCard());
        else player.draw.push(d.dealCard());
    }
    cout << "Dealt " << each << " cards each. Good luck!\n";
}
Card reveal(Seat &s) { Card c; s.draw.top(c); s.draw.pop(); cout << s.name << " reveals "; c.write_card(); cout << "\n"; return c; }
void score(Seat &s, Card own, Card taken) { s.win.push(own); s.win.push(taken); cout << s.name << " wins this battle.\n"; }
void tidy(Seat &s) {
    if (s.draw.size() > 0) return;
    for (Card c; s.win.top(c) == success; s.win.pop()) { s.draw.push(c); cout << "(" << s.name << " moves "; c.write_card(); cout << ")\n"; }
}
int main() {
    Seat p, c; p.name = "Player"; c.name = "Computer";
    Stack ties; Deck d; d.shuffle();
    int n = 0;
    cout << "Size of hand? ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Must be 1 through 26. Size of hand? ";
    deal(d, c, p, n);
    bool go = true;
    while (go) {
        char ch = 'n';
        cout << "Fight (y/n)? "; cin >> ch;
        if (ch != 'y') break;
        Card a = reveal(p), b = reveal(c);
        if (a.get_value() > b.get_value()) score(p, a, b);
        else if (b.get_value() > a.get_value()) score(c, b, a);
        else { ties.push(a); ties.push(b); cout << "Tied battle.\n"; }
        tidy(c); tidy(p);
        go = !p.draw.empty() && !c.draw.empty();
    }
    int x = p.draw.size() + p.win.size(), y = c.draw.size() + c.win.size();
    cout << "Player has " << x << ", Computer has " << y << ", tie pile has " << ties.size() << ".\n";
    if (x == y) cout << "It's a draw.\n"; else cout << (x > y ? p : c).name << " wins the war.\n";
}
