// CSCI 132 assignment 2
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;
void moveAll(Stack &src, Stack &dst);
int main() {
    Stack playerDraw, playerWin, compDraw, compWin, tieStack;
    Deck cards;
    int howMany;
    cards.shuffle();
    cout << "The deck has been shuffled. How many cards would you like? ";
    while (!(cin >> howMany) || howMany < 1 || howMany > 26) {
        if (cin.eof()) return 1;
        cin.clear(); cin.ignore(1000, '\n');
        cout << "Please give a whole number between 1 and 26: ";
    }
    for (int i = 0; i < howMany; i++) { compDraw.push(cards.dealCard()); playerDraw.push(cards.dealCard()); }
    bool stop = false;
    while (stop == false) {
        cout << "\n[You: " << playerDraw.size() << " to draw, " << playerWin.size() << " won]  [Computer: "
             << compDraw.size() << " to draw, " << compWin.size() << " won]\n";
        cout << "Would you like to draw a card (y/n)? ";
        char answer = 'n';
        cin >> answer; cin.ignore(1000, '\n');
        if (answer == 'y') {
            Card p, c;
            playerDraw.top(p); compDraw.top(c); playerDraw.pop(); compDraw.pop();
            cout << "The computer shows the "; c.write_card(); cout << ".\nYou show the "; p.write_card(); cout << ".\n";
            if (p.get_value() > c.get_value()) { cout << "Your card is higher.\n"; playerWin.push(p); playerWin.push(c); }
            else if (p.get_value() < c.get_value()) { cout << "The computer's card is higher.\n"; compWin.push(c); compWin.push(p); }
            else { tieStack.push(p); tieStack.push(c); cout << "They are equal. The tie pile now has " << tieStack.size() << " cards.\n"; }
            if (playerDraw.empty() && !playerWin.empty()) { cout << "You pick up your win pile.\n"; moveAll(playerWin, playerDraw); }
            if (compDraw.empty() && !compWin.empty()) { cout << "The computer picks up its win pile.\n"; moveAll(compWin, compDraw); }
            stop = playerDraw.empty() || compDraw.empty();
        } else stop = true;
    }
    int p = playerDraw.size() + playerWin.size(), c = compDraw.size() + compWin.size();
    if (p > c) cout << "You win, " << p << " cards to " << c << ".\n";
    else if (c > p) cout << "The computer wins, " << c << " cards to " << p << ".\n";
    else cout << "It is a tie, with " << p << " cards each.\n";
    cout << "(" << tieStack.size() << " cards went to the tie pile.)\nThanks for playing!\n";
}
void moveAll(Stack &src, Stack &dst) {
    Card c;
    while (!src.empty()) { src.top(c); src.pop(); dst.push(c); cout << " * "; c.write_card(); cout << endl; }
}
