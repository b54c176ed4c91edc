#include "card.h"
#include "stack.h"
int power(Card c) { return c.get_value() == Ace ? 13 : c.get_value(); }
void quietFlip(Stack &w, Stack &d, const char *who) {
    if (!d.empty() || w.empty()) return;
    cout << "(" << who << " win pile is turned over)" << endl;
    Card c;
    while (w.top(c) == success) { d.push(c); w.pop(); }
}
int main() {
    Deck deck; Stack a, aw, b, bw, t;
    deck.shuffle();
    int n = 0;
    do { cout << "Wizard duel! How many spell cards (1-26)? "; cin >> n; } while (cin && (n < 1 || n > 26));
    for (int i = 0; i < n; i++) { b.push(deck.dealCard()); a.push(deck.dealCard()); }
    bool on = true;
    while (on) {
        char r = 'n';
        cout << "Cast (y/n)? "; cin >> r;
        if (r == 'y') {
            Card x, y;
            a.top(x); a.pop(); b.top(y); b.pop();
            cout << "You cast "; x.write_card(); cout << endl << "Computer casts "; y.write_card(); cout << endl;
            if (power(x) > power(y)) { aw.push(x); aw.push(y); cout << "Zap! You win the round." << endl; }
            else if (power(x) < power(y)) { bw.push(y); bw.push(x); cout << "Ouch! Computer wins the round." << endl; }
            else { t.push(x); t.push(y); cout << "Fizzle. A tie." << endl; }
            quietFlip(bw, b, "computer's"); quietFlip(aw, a, "your");
            on = !a.empty() && !b.empty();
        } else on = false;
    }
    int p = a.size() + aw.size(), q = b.size() + bw.size();
    cout << "You keep " << p << " cards. Computer keeps " << q << " cards. Tie pile: " << t.size() << "." << endl;
    cout << (p > q ? "You win the duel!" : q > p ? "Computer wins the duel!" : "The duel is a draw!") << endl;
}
