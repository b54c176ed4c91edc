// File: war.cc    Author: Student    Course: CSCI 132-01
// Purpose: War. Every stack operation is checked.
#include <sstream>
#include <stdexcept>
#include <string>
#include "card.h"
#include "stack.h"

// Precondition: none. Postcondition: throws unless code is success.
void must(Error_code code) {
    if (code == overflow) throw runtime_error("stack overflow");
    if (code != success) throw runtime_error("stack underflow");
}

// Precondition: none. Postcondition: the next word typed is returned.
string word() {
    string w;
    if (!(cin >> w)) throw runtime_error("unexpected end of input");
    return w;
}

// Precondition: none. Postcondition: a valid answer has been read.
bool wishesToPlay() {
    cout << "Do you wish to play a round? Enter y for yes or n for no: ";
    string w = word();
    while (w != "y" && w != "n" && w != "Y" && w != "N") {
        cout << "That response was not recognized. Enter y or n: ";
        w = word();
    }
    return w == "y" || w == "Y";
}

// Precondition: none. Postcondition: an exhausted draw pile is replenished.
void replenish(Stack &draw, Stack &win, const string &party) {
    if (!draw.empty()) return;
    while (!win.empty()) {
        Card card;
        must(win.top(card)); must(win.pop()); must(draw.push(card));
        cout << "The "; card.write_card();
        cout << " has been transferred to the " << party << "'s draw pile." << endl;
    }
}

int main() try {
    Deck deck;
    Stack userDraw, userWin, computerDraw, computerWin, tiePile;
    deck.shuffle();
    cout << "The deck has been shuffled." << endl << "Specify the number of cards in each hand: ";
    int size = 0;
    while (!(istringstream(word()) >> size) || size < 1 || size > 26)
        cout << "The value must be an integer between 1 and 26, inclusive: ";
    for (int i = 0; i < size; i++) {
        must(computerDraw.push(deck.dealCard()));
        must(userDraw.push(deck.dealCard()));
    }
    while (!userDraw.empty() && !computerDraw.empty() && wishesToPlay()) {
        Card u, c;
        must(userDraw.top(u)); must(userDraw.pop());
        must(computerDraw.top(c)); must(computerDraw.pop());
        cout << "The computer has played the "; c.write_card(); cout << "." << endl;
        cout << "The user has played the "; u.write_card(); cout << "." << endl;
        if (u.get_value() > c.get_value()) {
            must(userWin.push(u)); must(userWin.push(c));
            cout << "This round is awarded to the user." << endl;
        } else if (u.get_value() < c.get_value()) {
            must(computerWin.push(c)); must(computerWin.push(u));
            cout << "This round is awarded to the computer." << endl;
        } else {
            must(tiePile.push(u)); must(tiePile.push(c));
            cout << "The cards are of equal value and are removed from play." << endl;
        }
        replenish(computerDraw, computerWin, "computer");
        replenish(userDraw, userWin, "user");
    }
    const int u = userDraw.size() + userWin.size(), c = computerDraw.size() + computerWin.size();
    cout << "The number of cards held by the computer is " << c << "." << endl
         << "The number of cards held by the user is " << u << "." << endl
         << "The number of cards removed from play is " << tiePile.size() << "." << endl;
    if (u == c) cout << "Therefore, there is no winner." << endl;
    else cout << "Therefore, the " << (u > c ? "user" : "computer") << " is declared the winner." << endl;
} catch (const exception &e) {
    cerr << "Error: " << e.what() << endl;
    return 1;
}
