// ran out of time, only the first turn works
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int main()
{
    Deck deck;
    Stack userDraw, compDraw;
    Stack userWin, compWin, tieStack;
    int cards;
    char answer;

    deck.shuffle();
    cout << "Cards in hand: ";
    cin >> cards;
    for (int i = 0; i < cards; i++) {
        compDraw.push(deck.dealCard());
        userDraw.push(deck.dealCard());
    }
    cout << "Begin? (y/n) ";
    cin >> answer;
    if (answer == 'y') {
        Card u, c;
        userDraw.top(u); userDraw.pop();
        compDraw.top(c); compDraw.pop();
        cout << "User: "; u.write_card(); cout << endl;
        cout << "Computer: "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { cout << "User wins round" << endl; userWin.push(u); userWin.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "Computer wins round" << endl; compWin.push(c); compWin.push(u); }
        else { cout << "Tie" << endl; tieStack.push(u); tieStack.push(c); }
    }
    cout << "Thanks for playing" << endl;
    return 0;
}
