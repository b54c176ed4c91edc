#include "card.h"
#include "stack.h"
int main()
{
    Deck deck;
    int cards;
    char answer;
    deck.shuffle();
    cout << "This is the game of war." << endl;
    cout << "How many cards do you want? ";
    cin >> cards;
    if (cards > 26) {
        cout << "Too many." << endl;
        return 0;
    }
    cout << "Start? (y/n) ";
    cin >> answer;
    if (answer == 'y') {
        // not sure how to get these into the stacks yet
        Card computer = deck.dealCard();
        Card user = deck.dealCard();
        cout << "You got "; user.write_card(); cout << endl;
        cout << "Computer got "; computer.write_card(); cout << endl;
        if (user.get_value() > computer.get_value()) cout << "You win" << endl;
        else cout << "Computer wins" << endl;
    }
    return 0;
}
