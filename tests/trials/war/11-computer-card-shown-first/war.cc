// A. Student, Homework 2
#include <iostream>
#include "card.h"
#include "stack.h"

const int MAX_HAND = 26;

// pre: none   post: top card of s is removed and returned
Card take(Stack& s)
{
    Card c;
    s.top(c);
    s.pop();
    return c;
}

// pre: none   post: all the cards in w are in d, upside down
void flipPile(Stack& w, Stack& d, const char* msg)
{
    cout << msg << '\n';
    while (!w.empty())
    {
        Card c = take(w);
        cout << "Moving ";
        c.write_card();
        cout << '\n';
        d.push(c);
    }
}

int main()
{
    Stack cDraw, cWin, uDraw, uWin, ties;
    Deck deck;
    deck.shuffle();
    cout << "Shuffling cards.\nHow many cards in each hand (not more than " << MAX_HAND << ")? ";
    int n;
    for (cin >> n; n < 1 || n > MAX_HAND; cin >> n)
        cout << (n < 1 ? "Please enter a number greater than zero: " : "Too many! Please enter a number less than 27: ");
    cout << "Dealing cards.\n";
    for (; n > 0; n--)
    {
        cDraw.push(deck.dealCard());
        uDraw.push(deck.dealCard());
    }

    bool over = false;
    while (!over)
    {
        char reply = 'n';
        cout << "\nTurn over a card (y/n)? ";
        cin >> reply;
        if (tolower(reply) != 'y')
            over = true;
        else
        {
            Card c = take(cDraw);
            Card u = take(uDraw);
            cout << "The computer's card is a ";
            c.write_card();
            cout << "\nYour card is a ";
            u.write_card();
            if (c.get_value() > u.get_value())
            {
                cout << "\nThe computer wins this round.\n";
                cWin.push(c);
                cWin.push(u);
            }
            else if (c.get_value() < u.get_value())
            {
                cout << "\nYou win this round.\n";
                uWin.push(u);
                uWin.push(c);
            }
            else
            {
                cout << "\nIt's a tie, both cards go in the tie pile.\n";
                ties.push(c);
                ties.push(u);
            }
            if (cDraw.empty() && !cWin.empty()) flipPile(cWin, cDraw, "Moving computer's win pile to draw pile.");
            if (uDraw.empty() && !uWin.empty()) flipPile(uWin, uDraw, "Moving your win pile to draw pile.");
            over = cDraw.empty() || uDraw.empty();
        }
    }
    int c = cDraw.size() + cWin.size(), u = uDraw.size() + uWin.size();
    cout << "\nThe computer has " << c << " cards.\nYou have " << u << " cards.\nThe tie pile has " << ties.size() << " cards.\n";
    if (c > u) cout << "The computer wins.\n";
    if (u > c) cout << "You win!\n";
    if (u == c) cout << "You and the computer tied.\n";
}
