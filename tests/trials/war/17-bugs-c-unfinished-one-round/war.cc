// war.cc
// I could only get the first round working. The loop kept crashing so I took it out.
#include "stack.h"
#include "card.h"

int main()
{
    Deck deck;
    Stack userDraw, compDraw;
    Card userCard, compCard;
    int number;
    char answer;

    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> number;
    cout << "Dealing cards." << endl;
    for (int i = 0; i < number; i++) {
        compDraw.push(deck.dealCard());
        userDraw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> answer;
    if (answer == 'y') {
        userDraw.top(userCard);
        compDraw.top(compCard);
        cout << "Your card is a "; userCard.write_card(); cout << endl;
        cout << "The computer's card is a "; compCard.write_card(); cout << endl;
        if (userCard.get_value() > compCard.get_value()) cout << "You win this round." << endl;
        else if (userCard.get_value() < compCard.get_value()) cout << "Computer wins this round" << endl;
        else cout << "This round is a tie." << endl;
    }
    return 0;
}
