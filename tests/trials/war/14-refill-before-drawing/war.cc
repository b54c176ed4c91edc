// War. A pile is turned over at the moment a card is needed from it.
#include "card.h"
#include "stack.h"
// pre: one of the piles has a card. post: returns the next card
Card next(Stack &draw, Stack &won, const char *who) {
    Card c;
    if (draw.empty()) {
        cout << "Refilling the draw pile for " << who << "." << endl;
        while (!won.empty()) {
            won.top(c); draw.push(c); won.pop();
            cout << "Transferred "; c.write_card(); cout << endl;
        }
    }
    draw.top(c); draw.pop();
    return c;
}
int main() {
    Stack uD, uW, cD, cW, tie;
    Deck deck;
    deck.shuffle();
    int cards;
    cout << "Enter the number of cards to deal: ";
    while (cin >> cards && (cards < 1 || cards > 26))
        cout << cards << " won't work. Enter another number: ";
    for (int i = 0; i < cards; ++i) { cD.push(deck.dealCard()); uD.push(deck.dealCard()); }
    int user = cards, comp = cards;
    bool quit = false;
    while (!quit && user != 0 && comp != 0) {
        char r = 'n';
        cout << "\nKeep playing (y/n)? ";
        cin >> r;
        quit = (r == 'n');
        if (!quit) {
            Card c = next(cD, cW, "the computer");
            Card u = next(uD, uW, "the user");
            cout << "Computer plays "; c.write_card();
            cout << "\nUser plays "; u.write_card(); cout << endl;
            if (c.get_value() > u.get_value()) { cW.push(c); cW.push(u); cout << "Round goes to the computer.\n"; }
            else if (c.get_value() < u.get_value()) { uW.push(u); uW.push(c); cout << "Round goes to the user.\n"; }
            else { tie.push(c); tie.push(u); cout << "Round is a draw.\n"; }
            user = uD.size() + uW.size(); comp = cD.size() + cW.size();
        }
    }
    if (user == 0) cout << "The user is out of cards.\n";
    if (comp == 0) cout << "The computer is out of cards.\n";
    cout << "Computer total = " << comp << "\nUser total = " << user << "\nTie total = " << tie.size() << endl;
    if (user == comp) cout << "There is no winner.\n";
    else cout << "The winner is the " << (user > comp ? "user" : "computer") << ".\n";
}
