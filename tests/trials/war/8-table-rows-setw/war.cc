// Assignment 2. Prints every round as a row of a table.
#include <iomanip>
#include <sstream>
#include "stack.h"
#include "card.h"

string nameOf(const Card &c)
{
    ostringstream s;
    streambuf *old = cout.rdbuf(s.rdbuf());
    streamsize pending = cout.width(0);
    c.write_card();
    cout.width(pending);
    cout.rdbuf(old);
    return s.str();
}

void recycle(Stack &from, Stack &to, string label)
{
    Card c;
    if (to.empty())
        while (from.top(c) == success)
        {
            cout << "|       | " << label << " win -> draw: " << nameOf(c) << '\n';
            to.push(c);
            from.pop();
        }
}

int main()
{
    Stack pD, pW, cD, cW, tie;
    Deck deck;
    deck.shuffle();
    int size, round = 0;
    cout << "Hand size [1..26]: ";
    while (cin >> size && (size < 1 || size > 26))
        cout << "Out of range. Hand size [1..26]: ";
    for (int i = 0; i < size; ++i)
    {
        cD.push(deck.dealCard());
        pD.push(deck.dealCard());
    }
    cout << left << "\n| Round | Player             | Computer           | Winner   |\n";
    char key;
    while (!pD.empty() && !cD.empty() && cout << "Next [y/n]: " && cin >> key && key == 'y')
    {
        Card p, c;
        pD.top(p); cD.top(c); pD.pop(); cD.pop();
        string who = "Tie";
        if (p.get_value() > c.get_value()) { who = "Player"; pW.push(p); pW.push(c); }
        else if (c.get_value() > p.get_value()) { who = "Computer"; cW.push(c); cW.push(p); }
        else { tie.push(c); tie.push(p); }
        cout << "\n| " << setw(6) << ++round << "| " << setw(19) << nameOf(p) << "| " << setw(19) << nameOf(c) << "| " << setw(9) << who << "|\n";
        recycle(cW, cD, "Computer");
        recycle(pW, pD, "Player");
    }
    int p = pD.size() + pW.size(), c = cD.size() + cW.size();
    cout << "\nPlayer    Computer  Tied\n" << setw(10) << p << setw(10) << c << tie.size() << "\n";
    cout << "Result: " << (p == c ? "DRAW" : p > c ? "PLAYER" : "COMPUTER") << endl;
}
