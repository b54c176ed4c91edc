// war.cc -- plays War
// A. Student, CSCI 132
#include <string>
#include "card.h"
#include "stack.h"

// Post: hand has n cards from the deck
void dealHand(Deck &deck, Stack &hand, int n)
{
    for (int i = 0; i < n; i++)
        hand.push(deck.dealCard());
}

// Post: prints and removes the top card
Card reveal(Stack &s, string text)
{
    Card c;
    s.top(c);
    s.pop();
    cout << text;
    c.write_card();
    cout << endl;
    return c;
}

int main()
{
    Deck deck;
    Stack pDraw, pWin, cDraw, cWin, ties;
    int n;
    string ans;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || n > 26)
    {
        cout << "Invalid number. Please enter a number from 1 to 26: ";
        cin >> n;
    }
    cout << "Dealing cards." << endl;
    dealHand(deck, cDraw, n);
    dealHand(deck, pDraw, n);
    cout << "Do you want to start playing (y/n)? ";
    cin >> ans;
    while (ans == "y" && !pDraw.empty() && !cDraw.empty())
    {
        Card p = reveal(pDraw, "Your card is a ");
        Card c = reveal(cDraw, "The computer's card is a ");
        if (p.get_value() > c.get_value())
        {
            cout << "You win this round." << endl;
            pWin.push(p);
            pWin.push(c);
        }
        else if (c.get_value() > p.get_value())
        {
            cout << "Computer wins this round." << endl;
            cWin.push(c);
            cWin.push(p);
        }
        else
        {
            cout << "This round is a tie." << endl;
            ties.push(p);
            ties.push(c);
        }
        if (cDraw.empty())
        {
            cout << "Moving computer's win pile to draw pile." << endl;
            while (!cWin.empty()) cDraw.push(reveal(cWin, "Moving "));
        }
        if (pDraw.empty())
        {
            cout << "Moving your win pile to draw pile." << endl;
            while (!pWin.empty()) pDraw.push(reveal(pWin, "Moving "));
        }
        if (!pDraw.empty() && !cDraw.empty())
        {
            cout << "Do you want to keep playing (y/n)? ";
            cin >> ans;
        }
    }
    int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
    cout << "You have " << p << " cards." << endl << "The computer has " << c << " cards." << endl;
    cout << "There are " << ties.size() << " cards in the tie pile." << endl;
    cout << (p == c ? "Tie game!" : p > c ? "You win!" : "Computer wins!") << endl;
    return 0;
}
