// Assignment 2 - Student
// Prints each round as one row of a table.
#include <iomanip>
#include <string>
#include "stack.h"

const string VALUES[13] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const string SUITS[4] = {"Clubs","Diamonds","Hearts","Spades"};

string label(const Card& c)
{
    return VALUES[c.get_value()] + " of " + SUITS[c.get_suit()];
}

void recycle(const string& owner, Stack& from, Stack& to)
{
    for (int left = from.size(); left > 0; --left)
    {
        Card c;
        from.top(c);
        from.pop();
        to.push(c);
        cout << "      | " << setw(9) << owner << "win -> draw | " << label(c) << '\n';
    }
}

int main()
{
    Deck deck;
    deck.shuffle();
    int size = 0;
    cout << left << "Hand size [1-26]: ";
    while (cin >> size && !(1 <= size && size <= 26))
        cout << "Out of range. Hand size [1-26]: ";

    Stack pDraw, pWin, cDraw, cWin, tied;
    while (pDraw.size() < size)
    {
        cDraw.push(deck.dealCard());
        pDraw.push(deck.dealCard());
    }

    char key;
    for (int round = 1; !pDraw.empty() && !cDraw.empty() && (cout << "Next round [y/n]: ", cin >> key) && key == 'y'; ++round)
    {
        Card p, c;
        pDraw.top(p); cDraw.top(c);
        pDraw.pop();  cDraw.pop();
        string result = "Tie";
        if (p.get_value() > c.get_value())      { pWin.push(p); pWin.push(c); result = "Player"; }
        else if (c.get_value() > p.get_value()) { cWin.push(c); cWin.push(p); result = "Computer"; }
        else                                    { tied.push(c); tied.push(p); }
        cout << "\nRound | Player             | Computer           | Winner\n"
             << "------+--------------------+--------------------+---------\n"
             << setw(6) << round << "| " << setw(19) << label(p) << "| " << setw(19) << label(c) << "| " << result << '\n';
        if (cDraw.empty()) recycle("Computer", cWin, cDraw);
        if (pDraw.empty()) recycle("Player", pWin, pDraw);
    }
    int pt = pDraw.size() + pWin.size(), ct = cDraw.size() + cWin.size();
    cout << "\nPlayer    Computer  Tied\n" << setw(10) << pt << setw(10) << ct << tied.size() << '\n';
    cout << "Result: " << (pt == ct ? "Draw" : pt > ct ? "Player" : "Computer") << '\n';
}
