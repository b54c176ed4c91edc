// Student, Section 2
// Shows how big each pile is before asking, so you can decide when to quit.
#include "stack.h"

struct Piles { Stack draw; Stack win; };

void status(const char *name, const Piles &p) {
    cout << "  " << name << ": draw " << p.draw.size() << " / win " << p.win.size() << " / total " << p.draw.size() + p.win.size() << endl;
}
Error_code shift(Stack &from, Stack &to, Card &which) {
    Error_code e = from.top(which);
    if (e == success) e = to.push(which);
    if (e == success) e = from.pop();
    return e;
}
void renew(Piles &p, const char *whose) {
    if (p.draw.empty() && !p.win.empty()) {
        cout << "Turning over " << whose << " win pile." << endl;
        Card c;
        while (shift(p.win, p.draw, c) == success) { cout << "Moved the "; c.write_card(); cout << "." << endl; }
    }
}
int main() {
    Piles u, c;
    Stack tie;
    Deck deck;
    deck.shuffle();
    int n;
    cout << "Number of cards to deal to each player: ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "Must be at least 1 and at most 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { c.draw.push(deck.dealCard()); u.draw.push(deck.dealCard()); }
    bool stop = false;
    do {
        cout << endl;
        status("You", u); status("Computer", c);
        cout << "Keep playing (y/n)? ";
        char a = 'n'; cin >> a;
        stop = a != 'y';
        if (!stop) {
            Card x, y;
            u.draw.top(x); c.draw.top(y);
            cout << "You turned up the "; x.write_card(); cout << ".\nComputer turned up the "; y.write_card(); cout << ".\n";
            if (x.get_value() > y.get_value()) { cout << "Both cards go to your win pile.\n"; shift(u.draw, u.win, x); shift(c.draw, u.win, y); }
            else if (x.get_value() < y.get_value()) { cout << "Both cards go to the computer's win pile.\n"; shift(c.draw, c.win, y); shift(u.draw, c.win, x); }
            else { cout << "Both cards go to the tie pile.\n"; shift(u.draw, tie, x); shift(c.draw, tie, y); }
            renew(c, "the computer's"); renew(u, "your");
            stop = u.draw.empty() || c.draw.empty();
        }
    } while (!stop);
    cout << "\nFinal piles\n";
    status("You", u); status("Computer", c);
    cout << "  Tie pile: " << tie.size() << endl;
    int lead = u.draw.size() + u.win.size() - c.draw.size() - c.win.size();
    if (lead > 0) cout << "You win by " << lead << " cards.\n";
    else if (lead < 0) cout << "The computer wins by " << -lead << " cards.\n";
    else cout << "Nobody wins.\n";
}
