/* Student / Assignment 2 / war.cc
   Each round is one sentence, and the result comes first. */
#include "stack.h"

bool shift(Stack &from, Stack &to, Card &c) {
    return from.top(c) == success && to.push(c) == success && from.pop() == success;
}

void turnPile(Stack &won, Stack &draw, const char *heading) {
    if (!draw.empty() || won.empty()) return;
    cout << heading;
    Card c;
    while (shift(won, draw, c)) { cout << " ["; c.write_card(); cout << "]"; }
    cout << "\n";
}

int main() {
    Deck deck; Stack mine, myWins, its, itsWins, ties;
    deck.shuffle();
    int perHand;
    cout << "Number of cards to deal to each player: ";
    for (cin >> perHand; cin && (perHand < 1 || perHand > 26); cin >> perHand)
        cout << perHand << " won't work; use 1-26: ";
    for (int i = 0; i < perHand; i++) { its.push(deck.dealCard()); mine.push(deck.dealCard()); }

    bool stop = false;
    while (!stop) {
        char key = 'n';
        cout << "(" << mine.size() << " left in your draw pile) Turn one over? y/n: ";
        cin >> key;
        stop = key != 'y';
        if (!stop) {
            Card m, t;
            mine.top(m); its.top(t);
            const char *verb;
            if (m.get_value() > t.get_value()) {
                cout << "Won! "; verb = " beats";
                shift(mine, myWins, m); shift(its, myWins, t);
            } else if (m.get_value() < t.get_value()) {
                cout << "Lost! "; verb = " loses to";
                shift(its, itsWins, t); shift(mine, itsWins, m);
            } else {
                cout << "Tied! "; verb = " matches";
                shift(mine, ties, m); shift(its, ties, t);
            }
            cout << "Your "; m.write_card();
            cout << verb << " the computer's "; t.write_card();
            cout << ".\n";
            turnPile(itsWins, its, "Computer's new draw pile, bottom to top:");
            turnPile(myWins, mine, "Your new draw pile, bottom to top:");
            stop = mine.empty() || its.empty();
        }
    }
    int a = mine.size() + myWins.size(), b = its.size() + itsWins.size();
    if (a > b) cout << "\nYou beat the computer, " << a << " cards to " << b << ".\n";
    else if (b > a) cout << "\nThe computer beat you, " << b << " cards to " << a << ".\n";
    else cout << "\nTie game at " << a << " cards each.\n";
    cout << "Ties removed " << ties.size() << " cards from play.\n";
}
