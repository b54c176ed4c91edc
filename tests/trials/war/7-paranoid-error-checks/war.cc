// File: war.cc   Author: Student
// Every stack operation and every input is checked.
#include <limits>
#include <stdexcept>
#include "card.h"
#include "stack.h"

void safePush(Stack &s, const Card &c) {
    if (s.push(c) != success) throw runtime_error("stack overflow");
}
Card safePop(Stack &s) {
    Card c;
    if (s.top(c) != success || s.pop() != success) throw runtime_error("stack underflow");
    return c;
}
void clearLine() {
    if (cin.eof()) throw runtime_error("input ended unexpectedly");
    cin.clear();
    cin.ignore(numeric_limits<streamsize>::max(), '\n');
}
int readHand() {
    int n;
    cout << "Please enter the number of cards to be dealt to each participant: ";
    while (!(cin >> n) || n < 1 || n > 26) {
        clearLine();
        cout << "Invalid entry. The value must be an integer from 1 to 26 inclusive: ";
    }
    return n;
}
bool readConsent() {
    char c = 0;
    cout << "Do you wish to proceed? Enter y or n: ";
    while (!(cin >> c) || (tolower(c) != 'y' && tolower(c) != 'n')) {
        clearLine();
        cout << "Invalid entry. Enter y or n: ";
    }
    return tolower(c) == 'y';
}
void replenish(Stack &draw, Stack &win, const char *party) {
    if (!draw.empty()) return;
    cout << "The " << party << "'s draw pile has been exhausted." << endl;
    while (!win.empty()) {
        Card c = safePop(win);
        safePush(draw, c);
        cout << "The "; c.write_card(); cout << " has been transferred." << endl;
    }
}

int main() try {
    Stack userDraw, userWin, computerDraw, computerWin, tiePile;
    Deck deck;
    deck.shuffle();
    for (int left = readHand(); left > 0; left--) {
        safePush(computerDraw, deck.dealCard());
        safePush(userDraw, deck.dealCard());
    }
    bool finished = false;
    while (!finished && readConsent()) {
        const Card u = safePop(userDraw), c = safePop(computerDraw);
        cout << "The user has drawn the "; u.write_card();
        cout << ".\nThe computer has drawn the "; c.write_card(); cout << ".\n";
        if (u.get_value() < c.get_value()) {
            cout << "This round has been won by the computer.\n";
            safePush(computerWin, c); safePush(computerWin, u);
        } else if (c.get_value() < u.get_value()) {
            cout << "This round has been won by the user.\n";
            safePush(userWin, u); safePush(userWin, c);
        } else {
            cout << "The cards are of equal value and have been removed from play.\n";
            safePush(tiePile, u); safePush(tiePile, c);
        }
        replenish(computerDraw, computerWin, "computer");
        replenish(userDraw, userWin, "user");
        finished = userDraw.empty() || computerDraw.empty();
    }
    const int u = userDraw.size() + userWin.size(), c = computerDraw.size() + computerWin.size();
    cout << "Number of cards held by the user: " << u << "\nNumber of cards held by the computer: " << c
         << "\nNumber of cards removed from play: " << tiePile.size() << endl;
    if (u == c) cout << "The game has concluded without a winner.\n";
    else cout << "The game has been won by the " << (u > c ? "user" : "computer") << ".\n";
    return 0;
} catch (const exception &e) {
    cerr << "Fatal error: " << e.what() << endl;
    return 1;
}
