#include "stack.h"
#include "card.h"
void setUp(Stack &u, Stack &c) {
    Deck d; int n;
    cout << "Shuffling cards.\n"; d.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> n;
    // add error checking
    while (n-- > 0) { c.push(d.dealCard()); u.push(d.dealCard()); }
}
void moveCards(Stack &w, Stack &d) {
    Card k;
    while (w.top(k) == success) { cout << "Moving "; k.write_card(); cout << "\n"; d.push(k); w.pop(); }
}
void declareWinner() {
    cout << "Game over.\n";
    // count the cards here
}
int main() {
    Stack u, uw, c, cw, t;
    setUp(u, c);
    char r = 'y';
    while (r == 'y' && !u.empty() && !c.empty()) {
        cout << "Do you want to continue (y/n)? "; cin >> r;
        if (r == 'y') {
            Card a, b; u.top(a); u.pop(); c.top(b); c.pop();
            cout << "Your card is a "; a.write_card(); cout << "\nThe computer's card is a "; b.write_card(); cout << "\n";
            if (a.get_value() > b.get_value()) { cout << "You win this round.\n"; uw.push(a); uw.push(b); }
            else if (a.get_value() < b.get_value()) { cout << "Computer wins this round\n"; cw.push(b); cw.push(a); }
            else { cout << "This round is a tie.\n"; t.push(a); t.push(b); }
            if (c.empty()) moveCards(cw, c);
            if (u.empty()) moveCards(uw, u);
        }
    }
    declareWinner();
}
