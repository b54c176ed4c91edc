#include "stack.h"
#include "card.h"
int main()
{
    Stack d1, w1, d2, w2, tie;
    Card c1, c2;
    Deck deck;
    int amount, playing = 1;
    char input;
    deck.shuffle();
    cout << "Deck shuffled!\nCards each (26 or less): ";
    cin >> amount;
    while (amount > 26 || amount < 1) { cout << "No good. Cards each (26 or less): "; cin >> amount; }
    for (int i = 0; i < amount * 2; i++) (i % 2 ? d1 : d2).push(deck.dealCard());
    while (playing == 1)
    {
        cout << "Flip the top cards? y or n: ";
        cin >> input;
        if (input == 'n') playing = 0;
        else
        {
            d1.top(c1); d2.top(c2); d1.pop(); d2.pop();
            cout << "Your Card: "; c1.write_card(); cout << "\tComputer Card: "; c2.write_card(); cout << endl;
            if (c1.get_value() > c2.get_value()) { w1.push(c1); w1.push(c2); cout << "You Win The Round!\n"; }
            if (c1.get_value() < c2.get_value()) { w2.push(c2); w2.push(c1); cout << "Computer Wins The Round!\n"; }
            if (c1.get_value() == c2.get_value()) { tie.push(c1); tie.push(c2); cout << "Tie Round!\n"; }
            if (d2.empty()) while (w2.top(c2) == success) { w2.pop(); d2.push(c2); cout << "Computer Moving "; c2.write_card(); cout << endl; }
            if (d1.empty()) while (w1.top(c1) == success) { w1.pop(); d1.push(c1); cout << "You Moving "; c1.write_card(); cout << endl; }
            if (d1.empty() || d2.empty()) playing = 0;
        }
    }
    cout << "Your Cards: " << d1.size() + w1.size() << "\nComputer Cards: " << d2.size() + w2.size() << "\nTie Cards: " << tie.size() << endl;
    if (d1.size() + w1.size() > d2.size() + w2.size())
        cout << "You Win The Game!\n";
    else
        cout << "Computer Wins The Game!\n";
}
