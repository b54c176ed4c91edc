// Assignment 2 | Student | prints every round as a row of a table
#include <iomanip>
#include <string>
#include "stack.h"
#include "card.h"

// write_card() can't be padded with setw so I build the string myself
string label(const Card &c)
{
    static const string V[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
    static const string S[] = {"Clubs","Diamonds","Hearts","Spades"};
    return V[c.get_value()] + " of " + S[c.get_suit()];
}

void recycle(Stack &from, Stack &to, string who)
{
    Card c;
    if (to.empty())
        for (; from.top(c) == success; from.pop())
        {
            to.push(c);
            cout << "      | recycle " << setw(9) << who << "| " << label(c) << endl;
        }
}

int main()
{
    Deck d;
    Stack pDraw, pWin, cDraw, cWin, tie;
    int hand, round = 0;
    char key = 'y';
    d.shuffle();
    cout << left << "Hand size [1-26]: ";
    cin >> hand;
    while (hand < 1 or hand > 26)
    {
        cout << "Out of range. Hand size [1-26]: ";
        cin >> hand;
    }
    for (int i = 0; i < hand; i++)
    {
        cDraw.push(d.dealCard());
        pDraw.push(d.dealCard());
    }
    cout << "Start [y/n]: ";
    cin >> key;
    cout << "\nRound | Player             | Computer           | Winner\n" << string(58, '-') << endl;
    while (key == 'y')
    {
        Card p, c;
        pDraw.top(p);
        cDraw.top(c);
        pDraw.pop();
        cDraw.pop();
        cout << setw(6) << ++round << "| " << setw(19) << label(p) << "| " << setw(19) << label(c) << "| ";
        if (p.get_value() > c.get_value())      { pWin.push(p); pWin.push(c); cout << "Player\n"; }
        else if (p.get_value() < c.get_value()) { cWin.push(c); cWin.push(p); cout << "Computer\n"; }
        else                                    { tie.push(p);  tie.push(c);  cout << "Tie\n"; }
        recycle(cWin, cDraw, "Computer");
        recycle(pWin, pDraw, "Player");
        key = 'n';
        if (!pDraw.empty() and !cDraw.empty())
        {
            cout << "Next [y/n]: ";
            cin >> key;
            cout << endl;
        }
    }
    int P = pDraw.size() + pWin.size(), C = cDraw.size() + cWin.size();
    cout << string(58, '-') << "\nPlayer    Computer  Ties\n" << setw(10) << P << setw(10) << C << tie.size() << endl;
    cout << "Result: " << (P == C ? "Tie" : P > C ? "Player" : "Computer") << endl;
}
