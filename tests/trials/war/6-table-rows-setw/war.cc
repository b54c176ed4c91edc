// Assignment 2 -- Student
// Shows each round as a row in a table.
#include <iomanip>
#include <string>
#include "stack.h"
#include "card.h"

const string VALUES[13] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const string SUITS[4] = {"Clubs","Diamonds","Hearts","Spades"};

// write_card doesn't work with setw so I made this
string nameOf(Card c)
{
    return VALUES[c.get_value()] + " of " + SUITS[c.get_suit()];
}

void recycle(string label, Stack& from, Stack& to)
{
    if (to.size() > 0 || from.size() == 0)
        return;
    cout << "  (" << label << " pile turned over: ";
    for (int left = from.size(); left > 0; left--)
    {
        Card c;
        from.top(c);
        from.pop();
        to.push(c);
        cout << nameOf(c) << (left > 1 ? ", " : ")\n");
    }
}

int main()
{
    Deck deck;
    Stack pDraw, pWin, cDraw, cWin, tie;
    int hand = 0, round = 0;
    string reply;
    deck.shuffle();
    cout << "Hand size: ";
    while (cin >> hand && !(1 <= hand && hand <= 26))
        cout << "Out of range [1, 26]. Hand size: ";
    for (int i = 1; i <= hand; i++)
    {
        cDraw.push(deck.dealCard());
        pDraw.push(deck.dealCard());
    }
    cout << left << "Start [y/n]: ";
    cin >> reply;
    while (reply == "y")
    {
        Card p, c;
        pDraw.top(p); cDraw.top(c);
        pDraw.pop();  cDraw.pop();
        string result = "Tie";
        if (p.get_value() > c.get_value())      { result = "Player";   pWin.push(p); pWin.push(c); }
        else if (c.get_value() > p.get_value()) { result = "Computer"; cWin.push(c); cWin.push(p); }
        else                                    { tie.push(p); tie.push(c); }
        cout << "\n" << setw(7) << "Round" << setw(20) << "Player" << setw(20) << "Computer" << "Winner\n"
             << string(55, '-') << "\n"
             << setw(7) << ++round << setw(20) << nameOf(p) << setw(20) << nameOf(c) << result << "\n";
        recycle("Computer", cWin, cDraw);
        recycle("Player", pWin, pDraw);
        reply = "n";
        if (!pDraw.empty() && !cDraw.empty())
        {
            cout << "Next [y/n]: ";
            cin >> reply;
        }
    }
    int P = pDraw.size() + pWin.size(), C = cDraw.size() + cWin.size();
    cout << "\n" << setw(10) << "Player" << setw(10) << "Computer" << "Ties\n"
         << setw(10) << P << setw(10) << C << tie.size() << "\n\n"
         << "Overall winner: " << (P == C ? "nobody (draw)" : P > C ? "Player" : "Computer") << endl;
    return 0;
}
