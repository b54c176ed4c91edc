// Student, CSCI 132, HW2
// The handout says to print the cards as they are transferred, so every move is printed.
#include <string>
#include "stack.h"
#include "card.h"

// pre: none   post: card is on pile, and the move is printed
void place(Card card, Stack &pile, string pileName) {
    if (pile.push(card) == overflow) { cout << "ERROR: " << pileName << " is full" << endl; exit(1); }
    cout << "   Putting ";
    card.write_card();
    cout << " on " << pileName << endl;
}

// pre: pile has a card   post: it is removed and returned
Card lift(Stack &pile) {
    Card card;
    if (pile.top(card) == underflow) { cout << "ERROR: empty pile" << endl; exit(1); }
    pile.pop();
    return card;
}

int main() {
    Deck deck;
    Stack uDraw, uWin, cDraw, cWin, ties;
    int n;
    char reply;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand? ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "Must be between 1 and 26. How many? "; cin >> n; }
    cout << "Dealing " << n << " cards each." << endl;
    for (int i = 0; i < n; i++) { cDraw.push(deck.dealCard()); uDraw.push(deck.dealCard()); }
    bool finished = false;
    while (!finished) {
        cout << "Turn over the next card (y/n)? ";
        cin >> reply;
        finished = (reply != 'y');
        if (!finished) {
            Card u = lift(uDraw);
            Card c = lift(cDraw);
            cout << "Your card is "; u.write_card(); cout << endl;
            cout << "Computer's card is "; c.write_card(); cout << endl;
            if (u.get_value() > c.get_value()) {
                cout << "You win this round." << endl;
                place(u, uWin, "your win pile"); place(c, uWin, "your win pile");
            } else if (u.get_value() < c.get_value()) {
                cout << "Computer wins this round." << endl;
                place(c, cWin, "computer's win pile"); place(u, cWin, "computer's win pile");
            } else {
                cout << "Tie round." << endl;
                place(u, ties, "the tie pile"); place(c, ties, "the tie pile");
            }
            if (cDraw.empty()) while (!cWin.empty()) place(lift(cWin), cDraw, "computer's draw pile");
            if (uDraw.empty()) while (!uWin.empty()) place(lift(uWin), uDraw, "your draw pile");
            finished = cDraw.empty() || uDraw.empty();
        }
    }
    int ut = uDraw.size() + uWin.size(), ct = cDraw.size() + cWin.size();
    cout << "You: " << uDraw.size() << " in draw pile + " << uWin.size() << " in win pile = " << ut << endl;
    cout << "Computer: " << cDraw.size() << " in draw pile + " << cWin.size() << " in win pile = " << ct << endl;
    cout << "Tie pile: " << ties.size() << endl;
    if (ut == ct) cout << "The game is tied." << endl;
    else cout << (ut > ct ? "You win" : "Computer wins") << " by " << abs(ut - ct) << " cards." << endl;
}
