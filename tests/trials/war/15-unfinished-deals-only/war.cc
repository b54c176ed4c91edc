// war.cc - ran out of time, only the setup works
#include "stack.h"
#include "card.h"
void playRound(Stack &user, Stack &comp) {
    // TODO compare the cards
}
int main() {
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, tie;
    int n;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || n > 26) {
        if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
        cin >> n;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < n; i++) { compDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
    char a;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> a;
    if (a == 'y') playRound(userDraw, compDraw);
    return 0;
}
