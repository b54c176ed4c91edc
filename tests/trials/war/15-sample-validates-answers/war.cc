// war.cc  -- re-asks on anything that is not a number or y/n
#include <cctype>
#include <string>
#include "stack.h"
const int MAX_HAND = 26;

bool yesNo(string prompt) {
    char c;
    cout << prompt;
    while (cin >> c) {
        c = tolower(c);
        if (c == 'y' || c == 'n') return c == 'y';
        cout << "Please enter y or n: ";
    }
    return false;
}
void moveCard(Stack &from, Stack &to) {
    Card c;
    if (from.top(c) != success || to.push(c) != success) cout << "Could not move card." << endl;
    else from.pop();
}
void printTop(string text, const Stack &s) {
    Card c;
    s.top(c);
    cout << text; c.write_card(); cout << endl;
}
int topValue(const Stack &s) { Card c; s.top(c); return c.get_value(); }

int main() {
    Deck deck;
    Stack hDraw, hWin, cDraw, cWin, tie;
    int n = 0;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    bool good = false;
    while (!good) {
        if (!(cin >> n)) {
            if (cin.eof()) return 1;
            cin.clear(); cin.ignore(100, '\n');
            cout << "That's not a number.  Try again: ";
        } else if (n > MAX_HAND) cout << "That's too many cards.  Please enter a number less than 27: ";
        else if (n < 1) cout << "Please enter a number greater than zero: ";
        else good = true;
    }
    cout << "\nDealing cards.\n\n";
    for (int i = 0; i < n; i++) { cDraw.push(deck.dealCard()); hDraw.push(deck.dealCard()); }
    bool go = yesNo("Do you want to begin playing (y/n)? ");
    while (go) {
        printTop("\nYour card is a ", hDraw);
        printTop("The computer's card is a ", cDraw);
        if (topValue(hDraw) > topValue(cDraw)) { cout << "You win this round.\n\n"; moveCard(hDraw, hWin); moveCard(cDraw, hWin); }
        else if (topValue(hDraw) < topValue(cDraw)) { cout << "Computer wins this round\n\n"; moveCard(cDraw, cWin); moveCard(hDraw, cWin); }
        else { cout << "This round is a tie.\n\n"; moveCard(cDraw, tie); moveCard(hDraw, tie); }
        if (cDraw.empty() && !cWin.empty()) {
            cout << "Moving computer's win pile to draw pile.\n";
            while (!cWin.empty()) { printTop("Moving ", cWin); moveCard(cWin, cDraw); }
        }
        if (hDraw.empty() && !hWin.empty()) {
            cout << "Moving your win pile to draw pile.\n";
            while (!hWin.empty()) { printTop("Moving ", hWin); moveCard(hWin, hDraw); }
        }
        go = !hDraw.empty() && !cDraw.empty() && yesNo("Do you want to continue (y/n)? ");
    }
    int h = hDraw.size() + hWin.size(), c = cDraw.size() + cWin.size();
    cout << "You have " << h << " cards.\nThe computer has " << c << " cards.\n";
    cout << "There are " << tie.size() << " cards in the tie pile.\n";
    if (h > c) cout << "You win!\n";
    if (h < c) cout << "Computer wins!\n";
    if (h == c) cout << "Tie game.\n";
}
