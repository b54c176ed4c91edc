// war.cc
// NOT DONE, could not get the game loop to compile so it is commented out
#include "stack.h"
#include "card.h"
int main() {
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, tie;
    int n;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || n > 26) {
        cout << "Please enter a number from 1 to 26: ";
        cin >> n;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < n; i++) {
        compDraw.push(deck.dealCard());
        userDraw.push(deck.dealCard());
    }
    char a;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> a;
    /*
    while (a == "y") {
        Card u = userDraw.top();
        cout << "Your card is a " << u.write_card();
    }
    */
    return 0;
}
