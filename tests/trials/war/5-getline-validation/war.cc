// File: war.cc   Author: Student   Course: CSCI 132
// All input is read a line at a time so that junk cannot break cin.
#include <sstream>
#include <stdexcept>
#include <string>
#include "card.h"
#include "stack.h"

static void must(Error_code e) { if (e != success) throw runtime_error("stack operation failed"); }

static int readHandSize() {
    string line;
    cout << "Please enter the number of cards for each hand (1-26): ";
    while (getline(cin, line)) {
        istringstream in(line);
        int v; char extra;
        if (!(in >> v) || in >> extra) cout << "\"" << line << "\" is not a whole number. Try again: ";
        else if (v > 26) cout << "The maximum is 26. Try again: ";
        else if (v < 1) cout << "The minimum is 1. Try again: ";
        else return v;
    }
    throw runtime_error("input ended");
}

static bool confirm() {
    string line;
    cout << "Would you like to play a round? (y/n): ";
    while (getline(cin, line)) {
        if (line == "y" || line == "Y" || line == "yes") return true;
        if (line == "n" || line == "N" || line == "no") return false;
        cout << "Please answer y or n: ";
    }
    return false;
}

static Card removeTop(Stack &s) { Card c; must(s.top(c)); must(s.pop()); return c; }

static void replenish(Stack &draw, Stack &win, const string &owner) {
    if (!draw.empty()) return;
    while (!win.empty()) {
        Card c = removeTop(win);
        must(draw.push(c));
        cout << "The "; c.write_card();
        cout << " moves from " << owner << " win pile to " << owner << " draw pile.\n";
    }
}

int main() try {
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, tiePile;
    deck.shuffle();
    cout << "The deck has been shuffled.\n";
    for (int remaining = readHandSize(); remaining > 0; --remaining) {
        must(compDraw.push(deck.dealCard()));
        must(userDraw.push(deck.dealCard()));
    }
    while (!userDraw.empty() && !compDraw.empty() && confirm()) {
        const Card comp = removeTop(compDraw), user = removeTop(userDraw);
        cout << "\nThe computer turned over the "; comp.write_card();
        cout << ".\nYou turned over the "; user.write_card();
        cout << ".\n";
        if (comp.get_value() > user.get_value()) {
            cout << "The computer's card is higher.\n";
            must(compWin.push(comp)); must(compWin.push(user));
        } else if (user.get_value() > comp.get_value()) {
            cout << "Your card is higher.\n";
            must(userWin.push(user)); must(userWin.push(comp));
        } else {
            cout << "The cards are equal and have been removed from play.\n";
            must(tiePile.push(comp)); must(tiePile.push(user));
        }
        replenish(compDraw, compWin, "the computer's");
        replenish(userDraw, userWin, "your");
    }
    const int u = userDraw.size() + userWin.size(), c = compDraw.size() + compWin.size();
    cout << "\nThe computer finished with " << c << " card(s).\nYou finished with " << u << " card(s).\n"
         << tiePile.size() << " card(s) ended up in the tie pile.\n";
    if (u == c) cout << "The game ends in a draw.\n";
    else if (u > c) cout << "Congratulations, you have defeated the computer.\n";
    else cout << "Unfortunately, the computer has defeated you.\n";
} catch (const exception &e) {
    cerr << "Error: " << e.what() << endl;
    return 1;
}
