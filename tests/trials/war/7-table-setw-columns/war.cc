// Student, CSCI 132, Assignment 2
// War, with every round shown as one row of a table.
#include <iomanip>
#include <string>
#include "card.h"
#include "stack.h"

// write_card can't be padded so I build the string myself
string label(const Card &c)
{
    const string V[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
    const string S[] = {"Clubs","Diamonds","Hearts","Spades"};
    return V[c.get_value()] + " of " + S[c.get_suit()];
}

void turnOver(string who, Stack &from, Stack &to)
{
    for (int i = from.size(); i > 0; --i)
    {
        Card c;
        from.top(c);
        from.pop();
        to.push(c);
        cout << "  " << left << setw(9) << who << "| win -> draw | " << label(c) << endl;
    }
}

int main()
{
    Stack pDraw, pWin, cDraw, cWin, tied;
    Deck deck;
    deck.shuffle();
    int count;
    cout << "Hand size [1-26]: ";
    while (cin >> count && (count < 1 || count > 26))
        cout << "Out of range. Hand size [1-26]: ";
    for (int i = 0; i < count; ++i)
    {
        cDraw.push(deck.dealCard());
        pDraw.push(deck.dealCard());
    }
    const string RULE(62, '-');
    string reply;
    bool active = true;
    for (int r = 1; active; ++r)
    {
        cout << "Play round " << r << " [y/n]: ";
        cin >> reply;
        active = reply == "y";
        if (!active) continue;
        Card p, c;
        pDraw.top(p); pDraw.pop();
        cDraw.top(c); cDraw.pop();
        string w = "Tie";
        if (p.get_value() > c.get_value())      { w = "Player";   pWin.push(p); pWin.push(c); }
        else if (c.get_value() > p.get_value()) { w = "Computer"; cWin.push(c); cWin.push(p); }
        else                                    { tied.push(p); tied.push(c); }
        cout << endl << left << setw(7) << "Round" << setw(22) << "| Player" << setw(22) << "| Computer" << "| Winner\n" << RULE << endl;
        cout << setw(7) << r << "| " << setw(20) << label(p) << "| " << setw(20) << label(c) << "| " << w << endl;
        if (cDraw.empty()) turnOver("Computer", cWin, cDraw);
        if (pDraw.empty()) turnOver("Player", pWin, pDraw);
        active = !cDraw.empty() && !pDraw.empty();
    }
    int P = pDraw.size() + pWin.size(), C = cDraw.size() + cWin.size();
    cout << "\nFINAL COUNT\n" << setw(10) << "Player" << setw(10) << "Computer" << "Tie pile\n";
    cout << setw(10) << P << setw(10) << C << tied.size() << "\n" << RULE << "\n";
    cout << "Result: " << (P > C ? "PLAYER" : P < C ? "COMPUTER" : "DRAW") << endl;
}
