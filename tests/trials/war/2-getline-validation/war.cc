//-----------------------------------------------------------
// File:    war.cc
// Name:    Student
// Purpose: War, with thorough error checking on all input
//-----------------------------------------------------------
#include <sstream>
#include <stdexcept>
#include <string>
#include "stack.h"

// Pre: none   Post: throws unless code is success
void check(Error_code code) {
    if (code != success) throw runtime_error("stack operation failed");
}

// Pre: none   Post: returns a valid hand size
int readSize() {
    string line;
    cout << "How many cards in each hand (not more than 26)? ";
    while (getline(cin, line)) {
        istringstream in(line);
        int n;
        char extra;
        if (!(in >> n) || in >> extra) cout << "That is not a whole number.  Try again: ";
        else if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else if (n < 1) cout << "Please enter a number greater than zero: ";
        else return n;
    }
    throw runtime_error("input ended");
}

// Pre: none   Post: true for yes, false for no
bool confirm(const string &verb) {
    string line;
    cout << "Do you want to " << verb << " (y/n)? ";
    while (getline(cin, line)) {
        if (line == "y" || line == "Y") return true;
        if (line == "n" || line == "N") return false;
        cout << "Please answer y or n: ";
    }
    return false;
}

// Pre: s is not empty   Post: top card is printed, removed and returned
Card announce(const string &text, Stack &s) {
    Card c;
    check(s.top(c));
    check(s.pop());
    cout << text;
    if (text != "Moving ") cout << (c.get_value() == Ace || c.get_value() == Eight ? "an " : "a ");
    c.write_card();
    cout << endl;
    return c;
}

// Pre: none   Post: an empty draw pile has been refilled if possible
void refill(const string &who, Stack &draw, Stack &win) {
    if (draw.empty() && !win.empty()) {
        cout << "Moving " << who << " win pile to draw pile." << endl;
        while (!win.empty()) check(draw.push(announce("Moving ", win)));
    }
}

int main() try {
    Stack playerDraw, playerWin, computerDraw, computerWin, ties;
    Deck deck;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    for (int n = readSize(); n > 0; n--) {
        check(computerDraw.push(deck.dealCard()));
        check(playerDraw.push(deck.dealCard()));
    }
    cout << "\nDealing cards.\n\n";
    bool active = confirm("begin playing");
    while (active) {
        Card p = announce("\nYour card is ", playerDraw);
        Card c = announce("The computer's card is ", computerDraw);
        int gap = p.get_value() - c.get_value();
        Stack &target = gap > 0 ? playerWin : gap < 0 ? computerWin : ties;
        check(target.push(gap > 0 ? p : c));
        check(target.push(gap > 0 ? c : p));
        cout << (gap > 0 ? "You win this round." : gap < 0 ? "Computer wins this round." : "This round is a tie.") << "\n\n";
        refill("computer's", computerDraw, computerWin);
        refill("your", playerDraw, playerWin);
        active = !playerDraw.empty() && !computerDraw.empty() && confirm("continue");
    }
    int p = playerDraw.size() + playerWin.size(), c = computerDraw.size() + computerWin.size();
    cout << "\nYou have " << p << (p == 1 ? " card." : " cards.") << "\nThe computer has " << c << (c == 1 ? " card." : " cards.")
         << "\nThere are " << ties.size() << " cards in the tie pile.\n"
         << (p > c ? "You win!" : p < c ? "The computer wins!" : "It's a tie!") << endl;
} catch (const exception &e) {
    cerr << "Error: " << e.what() << endl;
    return 1;
}
