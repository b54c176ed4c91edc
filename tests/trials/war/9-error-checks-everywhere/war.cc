// File: war.cc   Author: Student   Class: CSCI 132   Assignment: 2
// Every stack operation is checked.
#include <limits>
#include <stdexcept>
#include <string>
#include "stack.h"
#include "card.h"

// Post: throws unless code is success
void check(Error_code code) { if (code != success) throw runtime_error("stack operation failed"); }
// Pre: s not empty. Post: top card removed and returned
Card remove_top(Stack &s) { Card c; check(s.top(c)); check(s.pop()); return c; }
// Post: true for y, false for n, asks again otherwise
bool confirm(const string &what) {
    string word;
    cout << "Do you want to " << what << " (y/n)? ";
    while (cin >> word) {
        if (word == "y" || word == "Y") return true;
        if (word == "n" || word == "N") return false;
        cout << "Please answer y or n: ";
    }
    return false;
}
// Post: draw refilled when needed; false if the owner is out of cards
bool restock(Stack &draw, Stack &win, const string &owner) {
    if (!draw.empty()) return true;
    if (win.empty()) return false;
    cout << "Moving " << owner << " win pile to draw pile." << endl;
    while (!win.empty()) { Card c = remove_top(win); check(draw.push(c)); cout << "Moving "; c.write_card(); cout << endl; }
    return true;
}
int main() try {
    Deck deck; Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
    cout << "Shuffling cards." << endl; deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    int count = 0;
    for (bool valid = false; !valid;) {
        if (!(cin >> count)) {
            if (cin.eof()) throw runtime_error("no input");
            cin.clear(); cin.ignore(numeric_limits<streamsize>::max(), '\n');
            cout << "That is not a number: ";
        } else if (count > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else if (count < 1) cout << "Please enter a number greater than zero: ";
        else valid = true;
    }
    cout << "\nDealing cards.\n" << endl;
    for (int i = 0; i < count; i++) { check(comp_draw.push(deck.dealCard())); check(user_draw.push(deck.dealCard())); }
    bool active = confirm("begin playing");
    while (active) {
        Card u = remove_top(user_draw), c = remove_top(comp_draw);
        cout << "\nYour card is the "; u.write_card(); cout << "\nThe computer's card is the "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { check(user_win.push(u)); check(user_win.push(c)); cout << "You win this round.\n"; }
        else if (u.get_value() < c.get_value()) { check(comp_win.push(c)); check(comp_win.push(u)); cout << "The computer wins this round.\n"; }
        else { check(tie_pile.push(u)); check(tie_pile.push(c)); cout << "This round is a tie.\n"; }
        bool comp_ok = restock(comp_draw, comp_win, "computer's"), user_ok = restock(user_draw, user_win, "your");
        if (!comp_ok) cout << "Computer has no cards left.\n";
        if (!user_ok) cout << "You have no cards left.\n";
        active = comp_ok && user_ok && confirm("continue");
    }
    const int u = user_draw.size() + user_win.size(), c = comp_draw.size() + comp_win.size();
    cout << "\nYou have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tie_pile.size() << " cards in the tie pile.\n";
    cout << (u == c ? "It's a tie!" : u > c ? "You win!" : "The computer wins!") << endl;
} catch (const exception &e) { cerr << "Error: " << e.what() << endl; return 1; }
