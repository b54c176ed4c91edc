#include "stack.h"
#include "card.h"
int main()
{
    Deck deck;
    Stack left, leftWon, right, rightWon, middle;  // left is the user
    int total;
    char key = 'y';
    deck.shuffle();
    cout << "Input hand size\n";
    cin >> total;
    while ((total < 1) || (total > 26))
    {
        cout << "Hand size rejected\nInput hand size\n";
        cin >> total;
    }
    for (int a = 0; a < total; a = a + 1)
    {
        right.push(deck.dealCard());
        left.push(deck.dealCard());
    }
    // outer loop refills, inner loop plays until somebody needs a refill
    while (key == 'y' && !left.empty() && !right.empty())
    {
        Card l, r;
        while (key == 'y' && !left.empty() && !right.empty())
        {
            cout << "Input y to continue or n to end\n";
            cin >> key;
            if (key == 'y')
            {
                left.top(l); right.top(r);
                l.write_card(); cout << " is your card\n";
                r.write_card(); cout << " is the computer's card\n";
                if (l.get_value() > r.get_value()) { leftWon.push(l); leftWon.push(r); cout << "Round won by you\n"; }
                else if (l.get_value() != r.get_value()) { rightWon.push(r); rightWon.push(l); cout << "Round won by the computer\n"; }
                else { middle.push(l); middle.push(r); cout << "Round tied\n"; }
                left.pop(); right.pop();
            }
        }
        if (right.empty())
            while (!rightWon.empty()) { rightWon.top(r); rightWon.pop(); right.push(r); r.write_card(); cout << " is moved for the computer\n"; }
        if (left.empty())
            while (!leftWon.empty()) { leftWon.top(l); leftWon.pop(); left.push(l); l.write_card(); cout << " is moved for you\n"; }
    }
    int L = left.size() + leftWon.size();
    int R = 2 * total - L - middle.size();
    cout << L << " cards belong to you\n" << R << " cards belong to the computer\n" << middle.size() << " cards are in the tie pile\n";
    if (L > R) cout << "Game won by you\n";
    else if (L < R) cout << "Game won by the computer\n";
    else cout << "Game tied\n";
}
