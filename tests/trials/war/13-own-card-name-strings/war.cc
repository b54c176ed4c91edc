// war.cc, written by A. Student
// I made a function that turns a card into a string so printing is easier.
#include <string>
#include <sstream>
#include "stack.h"

string name(Card c) {
    string v[] = {"Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"};
    string s[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    return v[c.get_value()] + " of " + s[c.get_suit()];
}

int readNumber() {
    string text;
    int n = 0;
    while (getline(cin, text)) {
        stringstream ss(text);
        if (ss >> n && n > 0 && n < 27) return n;
        cout << "\"" << text << "\" is no good. Type a whole number from 1 to 26: ";
    }
    exit(1);
}

bool wantsToPlay() {
    string text;
    cout << "Next card? (y/n) ";
    getline(cin, text);
    return text == "y" || text == "Y";
}

void swapPiles(Stack &draw, Stack &win, string owner) {
    if (draw.empty()) {
        int moved = 0;
        Card c;
        while (!win.empty()) {
            win.top(c);
            win.pop();
            draw.push(c);
            cout << name(c) << " moved." << endl;
            moved++;
        }
        if (moved > 0) cout << moved << " cards went from " << owner << " win pile to the draw pile." << endl;
    }
}

int main() {
    Deck deck;
    deck.shuffle();
    Stack pDraw, pWin, cDraw, cWin, tiePile;
    cout << "Cards to deal to each player: ";
    int n = readNumber();
    for (int i = 0; i < n; i++) {
        cDraw.push(deck.dealCard());
        pDraw.push(deck.dealCard());
    }
    cout << 52 - 2 * n << " cards stay in the deck." << endl;
    bool cardsLeft = true;
    while (cardsLeft && wantsToPlay()) {
        Card p, c;
        pDraw.top(p); pDraw.pop();
        cDraw.top(c); cDraw.pop();
        if (p.get_value() > c.get_value()) {
            cout << "Your " << name(p) << " beats the computer's " << name(c) << "." << endl;
            pWin.push(p); pWin.push(c);
        } else if (p.get_value() < c.get_value()) {
            cout << "Your " << name(p) << " loses to the computer's " << name(c) << "." << endl;
            cWin.push(c); cWin.push(p);
        } else {
            cout << "Your " << name(p) << " ties the computer's " << name(c) << "." << endl;
            tiePile.push(p); tiePile.push(c);
        }
        swapPiles(cDraw, cWin, "the computer's");
        swapPiles(pDraw, pWin, "your");
        cardsLeft = !(pDraw.empty() || cDraw.empty());
    }
    int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
    if (p > c) cout << "You win the game, " << p << " cards to " << c << "." << endl;
    else if (c > p) cout << "The computer wins the game, " << c << " cards to " << p << "." << endl;
    else cout << "The game is a tie at " << p << " cards each." << endl;
    cout << "Cards in the tie pile: " << tiePile.size() << endl;
    return 0;
}
