// Assignment 2, Student. One table row per round.
#include <iomanip>
#include <string>
#include "stack.h"
const string V[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const string S[] = {"Clubs","Diamonds","Hearts","Spades"};
string text(Card c) { return V[c.get_value()] + " of " + S[c.get_suit()]; }
void reload(Stack &d, Stack &w, string tag)
{
    if (d.empty())
        for (Card c; w.top(c) == success; w.pop())
        {
            d.push(c);
            cout << "      | " << tag << " win->draw: " << text(c) << '\n';
        }
}
int main()
{
    Deck deck;
    Stack pd, pw, cd, cw, tp;
    int size = 0, round = 0;
    deck.shuffle();
    while (size < 1 || size > 26) { cout << "Hand size [1..26]: "; if (!(cin >> size)) return 1; }
    for (int i = 0; i < size; ++i) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
    cout << left << "Round | Player             | Computer           | Winner\n" << string(58, '-') << '\n';
    char key = 'y';
    while (key == 'y' && !pd.empty() && !cd.empty())
    {
        cout << "Next [y/n]: ";
        cin >> key;
        if (key != 'y') continue;
        Card p, c;
        pd.top(p); cd.top(c); pd.pop(); cd.pop();
        string who = "Tie";
        if (p.get_value() > c.get_value()) { who = "Player"; pw.push(p); pw.push(c); }
        else if (c.get_value() > p.get_value()) { who = "Computer"; cw.push(c); cw.push(p); }
        else { tp.push(c); tp.push(p); }
        cout << '\n' << setw(6) << ++round << "| " << setw(19) << text(p) << "| " << setw(19) << text(c) << "| " << who << '\n';
        reload(cd, cw, "Computer");
        reload(pd, pw, "Player");
    }
    int a = pd.size() + pw.size(), b = cd.size() + cw.size();
    cout << "\nPlayer  Computer  Ties\n" << setw(8) << a << setw(10) << b << tp.size() << '\n';
    cout << "Overall winner: " << (a > b ? "Player" : b > a ? "Computer" : "Nobody") << '\n';
}
