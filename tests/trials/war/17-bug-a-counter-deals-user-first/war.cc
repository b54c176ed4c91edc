#include <ctime>
#include "stack.h"
int main()
{
    srand(time(0));
    Deck cards;
    Stack hand, pile, cHand, cPile, tiePile;
    Card one, two;
    int size = 0;
    cards.shuffle();
    cout << "Enter cards for each side: ";
    cin >> size;
    while (size <= 0 || size > 26) { cout << "Must be 1-26! Enter again: "; cin >> size; }
    // even cards to computer, odd cards to user
    for (int i = 1; i <= size * 2; i++)
        (i % 2 == 0 ? cHand : hand).push(cards.dealCard());
    bool playing = true;
    while (playing) {
        char reply;
        cout << "Turn over a card (y/n)? ";
        cin >> reply;
        playing = reply == 'y';
        if (playing) {
            hand.top(one); hand.pop();
            cHand.top(two); cHand.pop();
            cout << "You -> "; one.write_card(); cout << "\nComputer -> "; two.write_card(); cout << endl;
            if (one.get_value() > two.get_value()) { cout << "You got it!\n"; pile.push(one); pile.push(two); }
            else if (one.get_value() < two.get_value()) { cout << "Computer got it!\n"; cPile.push(two); cPile.push(one); }
            else { cout << "Tie!\n"; tiePile.push(one); tiePile.push(two); }
            if (cHand.empty()) while (cPile.top(two) == success) { cPile.pop(); cHand.push(two); cout << "Computer reuses "; two.write_card(); cout << endl; }
            if (hand.empty()) while (pile.top(one) == success) { pile.pop(); hand.push(one); cout << "You reuse "; one.write_card(); cout << endl; }
            playing = !hand.empty() && !cHand.empty();
        }
    }
    int u = hand.size() + pile.size(), c = cHand.size() + cPile.size();
    cout << "You -> " << u << " cards\nComputer -> " << c << " cards\nTie pile -> " << tiePile.size() << " cards\n";
    if (u > c) cout << "You win!\n"; else if (u < c) cout << "Computer wins!\n"; else cout << "Tie!\n";
}
