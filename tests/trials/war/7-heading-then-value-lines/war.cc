// my war game
// Student
#include "card.h"
#include "stack.h"

Stack mine;
Stack minewon;
Stack comp;
Stack compwon;
Stack tie1;

void flipmine()
{
    Card z;
    cout << "Cards going from your win pile to your draw pile:" << endl;
    int howmany = minewon.size();
    for (int i = 0; i < howmany; i = i + 1) { minewon.top(z); mine.push(z); minewon.pop(); z.write_card(); cout << endl; }
}

void flipcomp()
{
    Card z;
    cout << "Cards going from the computers win pile to the computers draw pile:" << endl;
    int howmany = compwon.size();
    for (int i = 0; i < howmany; i = i + 1) { compwon.top(z); comp.push(z); compwon.pop(); z.write_card(); cout << endl; }
}

int main()
{
    Deck deck1;
    deck1.shuffle(); // shuffle the deck
    int number;
    cout << "Type how many cards:" << endl;
    cin >> number; // get the number
    while (number < 1 || number > 26)
    {
        cout << "That is not allowed. Type how many cards:" << endl;
        cin >> number;
    }
    for (int i = 0; i < number; i = i + 1) // deal
    {
        Card first = deck1.dealCard();
        Card second = deck1.dealCard();
        comp.push(first);
        mine.push(second);
    }
    char letter;
    cout << "Type y to play or n to stop:" << endl;
    cin >> letter;
    while (letter == 'y')
    {
        Card card1, card2;
        mine.top(card1); mine.pop();
        comp.top(card2); comp.pop();
        cout << "Your card:" << endl; card1.write_card(); cout << endl;
        cout << "Computers card:" << endl; card2.write_card(); cout << endl;
        cout << "Winner of the round:" << endl;
        int v1 = card1.get_value() + 1; // ace is 1
        int v2 = card2.get_value() + 1;
        if (v1 > v2) { cout << "You" << endl; minewon.push(card1); minewon.push(card2); }
        else if (v2 > v1) { cout << "Computer" << endl; compwon.push(card2); compwon.push(card1); }
        else { cout << "Tie" << endl; tie1.push(card1); tie1.push(card2); }
        if (comp.size() == 0 && compwon.size() != 0) flipcomp();
        if (mine.size() == 0 && minewon.size() != 0) flipmine();
        if (mine.size() == 0 || comp.size() == 0) letter = 'n'; // someone ran out
        else { cout << "Type y to play or n to stop:" << endl; cin >> letter; }
    }
    int total1 = mine.size() + minewon.size();
    int total2 = comp.size() + compwon.size();
    cout << "Your total:" << endl << total1 << endl;
    cout << "Computers total:" << endl << total2 << endl;
    cout << "Tie pile total:" << endl << tie1.size() << endl;
    cout << "Winner of the game:" << endl;
    if (total1 > total2) cout << "You" << endl;
    else if (total2 > total1) cout << "Computer" << endl;
    else cout << "Tie" << endl;
    return 0;
}
