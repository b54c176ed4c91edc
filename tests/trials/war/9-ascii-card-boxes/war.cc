// Student. Draws a box around each card.
#include "card.h"
#include "stack.h"
void box(const char *title, const Card &c) {
    cout << title << "\n  .-----------\n  | "; c.write_value();
    cout << "\n  |   of\n  | "; c.write_suit();
    cout << "\n  '-----------\n";
}
struct Piles {
    Stack draw, win;
    Card next(const char *t) { Card c; draw.top(c); draw.pop(); box(t, c); return c; }
    void keep(Card a, Card b) { win.push(a); win.push(b); }
    int all() { return draw.size() + win.size(); }
    void turn(const char *t) {
        if (draw.size() || !win.size()) return;
        cout << t << " win pile ==> draw pile\n";
        for (Card c; !win.empty(); win.pop()) { win.top(c); draw.push(c); cout << "<"; c.write_card(); cout << "> "; }
        cout << "\n";
    }
} user, comp;
int main() {
    Deck deck; Stack ties; int n; char ok;
    deck.shuffle();
    do { cout << "Deal how many (1-26)? "; cin >> n; } while (n < 1 || n > 26);
    while (user.all() < n) { comp.draw.push(deck.dealCard()); user.draw.push(deck.dealCard()); }
    while (user.all() && comp.all() && (cout << "Show cards (y/n)? ", cin >> ok) && ok == 'y') {
        Card u = user.next("\nYOUR CARD");
        Card c = comp.next("COMPUTER'S CARD");
        if (u.get_value() == c.get_value()) { ties.push(u); ties.push(c); cout << "Round winner: none (tie)\n"; }
        else if (u.get_value() > c.get_value()) { user.keep(u, c); cout << "Round winner: you\n"; }
        else { comp.keep(c, u); cout << "Round winner: computer\n"; }
        comp.turn("Computer's"); user.turn("Your");
    }
    cout << "\nComputer | " << string(comp.all(), '#') << " " << comp.all() << "\nYou      | " << string(user.all(), '#') << " " << user.all()
         << "\nTies     | " << string(ties.size(), '#') << " " << ties.size() << "\nOverall winner: "
         << (user.all() > comp.all() ? "you" : user.all() < comp.all() ? "computer" : "none (tie)") << "\n";
}
