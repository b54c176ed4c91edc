// war.cc
// A. Student, CSCI 132 section 1, Assignment 2
// Plays the card game War against the computer.
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

// Pre: none. Post: returns a number from 1 to 26
int getHandSize() {
    int n;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n > 26 || n < 1) {
        if (n > 26)
            cout << "That's too many cards. Please enter a number less than 27: ";
        else
            cout << "Please enter a number greater than zero: ";
        cin >> n;
    }
    return n;
}

// Pre: draw is empty. Post: win has been turned over onto draw
void turnOver(Stack &win, Stack &draw) {
    Card c;
    while (win.top(c) == success) {
        cout << "Moving ";
        c.write_card();
        cout << endl;
        draw.push(c);
        win.pop();
    }
}

int main() {
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, ties;
    char answer;
    bool over = false;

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
    while (answer == 'y' && !over) {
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
            cout << "You win this round!\n\n";
            userWin.push(u);
            userWin.push(c);
        } else if (u.get_value() < c.get_value()) {
            cout << "The computer wins this round.\n\n";
            compWin.push(c);
            compWin.push(u);
        } else {
            cout << "This round is a tie.\n\n";
            ties.push(u);
            ties.push(c);
        }
        if (compDraw.empty() && !compWin.empty()) {
            cout << "Moving computer's win pile to draw pile." << endl;
            turnOver(compWin, compDraw);
        }
        if (userDraw.empty() && !userWin.empty()) {
            cout << "Moving your win pile to draw pile." << endl;
            turnOver(userWin, userDraw);
        }
        if (userDraw.empty() || compDraw.empty()) {
            over = true;
        } else {
            cout << "Do you want to continue (y/n)? ";
            cin >> answer;
        }
    }
    int userTotal = userDraw.size() + userWin.size();
    int compTotal = compDraw.size() + compWin.size();
    cout << "\nYou have " << userTotal << " cards." << endl;
    cout << "The computer has " << compTotal << " cards." << endl;
    cout << "There are " << ties.size() << " cards in the tie pile." << endl;
    if (userTotal > compTotal) cout << "You win!" << endl;
    else if (compTotal > userTotal) cout << "The computer wins!" << endl;
    else cout << "It's a tie!" << endl;
    return 0;
}
