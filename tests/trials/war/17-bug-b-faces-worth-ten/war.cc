#include "card.h"
#include "stack.h"
// points for a card, Ace is 1
int points(Card c) {
    switch (c.get_value()) {
    case Jack: case Queen: case King: return 10;
    default: return c.get_value() + 1;
    }
}
void recycle(Stack &from, Stack &to, const char *head) {
    if (!to.empty() || from.empty()) return;
    cout << head << endl;
    do { Card c; from.top(c); from.pop(); to.push(c); cout << "- "; c.write_card(); cout << endl; } while (!from.empty());
}
int main() {
    Deck deck; Stack u, uw, c, cw, t;
    cout << "<<<< WAR >>>>" << endl;
    deck.shuffle();
    int n = 0;
    while (cin && (n <= 0 || n > 26)) { cout << "How many cards (1 to 26)? "; cin >> n; }
    while (n--) { c.push(deck.dealCard()); u.push(deck.dealCard()); }
    char k;
    while (!u.empty() && !c.empty() && cout << "Go (y/n)? " && cin >> k && k == 'y') {
        Card a, b;
        u.top(a); c.top(b); u.pop(); c.pop();
        cout << "Your card ....... "; a.write_card(); cout << endl << "Computer card ... "; b.write_card(); cout << endl;
        if (points(a) > points(b)) { uw.push(a); uw.push(b); cout << "You win the round" << endl; }
        else if (points(a) < points(b)) { cw.push(b); cw.push(a); cout << "Computer wins the round" << endl; }
        else { t.push(a); t.push(b); cout << "Round tied" << endl; }
        recycle(cw, c, "Recycling computer's win pile");
        recycle(uw, u, "Recycling your win pile");
    }
    int x = u.size() + uw.size(), y = c.size() + cw.size();
    cout << "Your total ....... " << x << endl << "Computer total ... " << y << endl << "Tie pile ......... " << t.size() << endl;
    cout << (x > y ? "You win!" : y > x ? "Computer wins!" : "Game tied!") << endl;
}
