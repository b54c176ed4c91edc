/* war.cc
 * A. Student, CSCI 132 section 1, Assignment 2, February 13, 2014
 * Plays the card game War against the computer using stacks.
 */
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int getHandSize();
void turnOver(Stack &win, Stack &draw);
void report(int user, int comp, int ties);

int main()
{
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, tiePile;
    char answer = 'n';
    bool done = false;

    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int n = getHandSize();
    cout << endl << "Dealing cards." << endl << endl;
    for (int i = 0; i < n; i++) {
        compDraw.push(deck.dealCard());
        userDraw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> answer;
    while (answer == 'y' && !done) {
        Card u, c;
        userDraw.top(u);
        userDraw.pop();
        compDraw.top(c);
        compDraw.pop();
        cout << "\nYour card is a ";
        u.write_card();
        cout << "\nThe computer's card is a ";
        c.write_card();
        cout << endl;
        if (u.get_value() > c.get_value()) {
            cout << "You win this round.\n\n";
            userWin.push(u);
            userWin.push(c);
        } else if (u.get_value() < c.get_value()) {
            cout << "Computer wins this round.\n\n";
            compWin.push(c);
            compWin.push(u);
        } else {
            cout << "This round is a tie.\n\n";
            tiePile.push(c);
            tiePile.push(u);
        }
        if (compDraw.empty() && !compWin.empty()) {
            cout << "Moving computer's win pile to draw pile." << endl;
            turnOver(compWin, compDraw);
        }
        if (userDraw.empty() && !userWin.empty()) {
            cout << "Moving your win pile to draw pile." << endl;
            turnOver(userWin, userDraw);
        }
        done = userDraw.empty() || compDraw.empty();
        if (!done) {
            cout << "Do you want to continue (y/n)? ";
            cin >> answer;
        }
    }
    if (compDraw.empty()) cout << "Computer has no cards left." << endl;
    if (userDraw.empty()) cout << "You have no cards left." << endl;
    report(userDraw.size() + userWin.size(), compDraw.size() + compWin.size(), tiePile.size());
    return 0;
}

// Pre: none. Post: returns a number from 1 to 26
int getHandSize()
{
    int n;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || n > 26) {
        if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
        cin >> n;
    }
    return n;
}

// Pre: draw is empty. Post: win has been flipped onto draw
void turnOver(Stack &win, Stack &draw)
{
    Card c;
    while (win.top(c) == success) {
        cout << "Moving ";
        c.write_card();
        cout << endl;
        draw.push(c);
        win.pop();
    }
}

// Pre: game is over. Post: totals and winner are printed
void report(int user, int comp, int ties)
{
    cout << "\nYou have " << user << " cards.\nThe computer has " << comp << " cards.\n";
    cout << "There are " << ties << " cards in the tie pile.\n";
    if (user > comp) cout << "You win!\n";
    else if (comp > user) cout << "Computer wins!\n";
    else cout << "The game is a tie!\n";
}
