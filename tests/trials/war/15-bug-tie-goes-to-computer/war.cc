#include <iostream>
#include "stack.h"
using namespace std;
Stack pDraw, pWin, cDraw, cWin, tiePile;
void turnOver(Stack &a, Stack &b)
{
    Card c;
    while (a.top(c) == success) { cout << "Moving "; c.write_card(); cout << endl; b.push(c); a.pop(); }
}
int main()
{
    Deck d; int n; char y;
    cout << "Shuffling cards." << endl; d.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> n;
    while (n > 26 || n <= 0) { cout << "Please enter a number from 1 to 26: "; cin >> n; }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < n; i++) { cDraw.push(d.dealCard()); pDraw.push(d.dealCard()); }
    cout << "Do you want to begin playing (y/n)? "; cin >> y;
    bool out = false;
    while (y == 'y' && !out)
    {
        Card p, c;
        pDraw.top(p); cDraw.top(c); pDraw.pop(); cDraw.pop();
        cout << "Your card is a "; p.write_card(); cout << endl << "The computer's card is a "; c.write_card(); cout << endl;
        if (p.get_value() > c.get_value()) { cout << "You win this round." << endl; pWin.push(p); pWin.push(c); }
        else if (p.get_value() <= c.get_value()) { cout << "Computer wins this round" << endl; cWin.push(c); cWin.push(p); }
        else { cout << "This round is a tie." << endl; tiePile.push(p); tiePile.push(c); }
        if (cDraw.empty() && !cWin.empty()) { cout << "Moving computer's win pile to draw pile." << endl; turnOver(cWin, cDraw); }
        if (pDraw.empty() && !pWin.empty()) { cout << "Moving your win pile to draw pile." << endl; turnOver(pWin, pDraw); }
        out = pDraw.empty() || cDraw.empty();
        if (!out) { cout << "Do you want to continue (y/n)? "; cin >> y; }
    }
    int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
    cout << "You have " << p << " cards." << endl << "The computer has " << c << " cards." << endl;
    cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
    if (p > c) cout << "You win!" << endl; else if (p < c) cout << "Computer wins!" << endl; else cout << "Tie game!" << endl;
}
