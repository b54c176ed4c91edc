// Does Not Compile
// war.cc, not finished
#include "stack.h"

int main() {
    Deck deck;
    Stack userDraw, userWin, computerDraw, computerWin, ties;
    deck.shuffle();

    int handSize;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> handSize;
    for (int i = 0; i < handSize; i++) {
        computerDraw.push(deck.dealCard());
        userDraw.push(deck.dealCard());
    }

    while (!userDraw.empty()) {
        Card userCard = userDraw.top();
        userDraw.pop();
        cout << "Your card is a ";
        userCard.write_card()
        cout << endl;
    }
    return 0;
}
