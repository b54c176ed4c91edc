// war.cc
// A. Student, Section 02, February 14, 2014
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

const int MAX_HAND = 26;
int countCards(Stack a, Stack b);
void flipPile(Stack &draw, Stack &win);
void playRound(Stack &pDraw, Stack &pWin, Stack &cDraw, Stack &cWin, Stack &tie);

int main() {
    Stack pDraw, pWin, cDraw, cWin, tie;
    Deck deck;
    int cards;
    char play;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than " << MAX_HAND << ")? ";
    cin >> cards;
    while (cards > MAX_HAND || cards < 1) {
        if (cards > MAX_HAND) cout << "That's too many cards.  ";
        cout << "Please enter a number from 1 to " << MAX_HAND << ": ";
        cin >> cards;
    }
    cout << "\nDealing cards.\n\n";
    for (int i = 0; i < cards; i++) {
        cDraw.push(deck.dealCard());
        pDraw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> play;
    bool empty = false;
    while ((play == 'y' || play == 'Y') && !empty) {
        playRound(pDraw, pWin, cDraw, cWin, tie);
        cout << "You have " << countCards(pDraw, pWin) << " cards left." << endl;
        cout << "The computer has " << countCards(cDraw, cWin) << " cards left.\n" << endl;
        if (countCards(pDraw, pWin) == 0 || countCards(cDraw, cWin) == 0) {
            empty = true;
        } else {
            if (cDraw.empty()) {
                cout << "Moving computer's win pile to draw pile." << endl;
                flipPile(cDraw, cWin);
            }
            if (pDraw.empty()) {
                cout << "Moving your win pile to draw pile." << endl;
                flipPile(pDraw, pWin);
            }
            cout << "Do you want to continue (y/n)? ";
            cin >> play;
        }
    }
    cout << "\nGame over." << endl;
    cout << "You have " << countCards(pDraw, pWin) << " cards." << endl;
    cout << "The computer has " << countCards(cDraw, cWin) << " cards." << endl;
    cout << "There are " << tie.size() << " cards in the tie pile." << endl;
    int lead = countCards(pDraw, pWin) - countCards(cDraw, cWin);
    if (lead > 0) cout << "You win by " << lead << " cards!" << endl;
    else if (lead < 0) cout << "The computer wins by " << -lead << " cards!" << endl;
    else cout << "It is a tie!" << endl;
    return 0;
}

int countCards(Stack a, Stack b) { return a.size() + b.size(); }

void flipPile(Stack &draw, Stack &win) {
    Card top;
    while (!win.empty()) {
        win.top(top);
        draw.push(top);
        cout << "Moving ";
        top.write_card();
        cout << endl;
        win.pop();
    }
}

void playRound(Stack &pDraw, Stack &pWin, Stack &cDraw, Stack &cWin, Stack &tie) {
    Card p, c;
    pDraw.top(p);
    cDraw.top(c);
    pDraw.pop();
    cDraw.pop();
    cout << "\nYour card is a ";
    p.write_card();
    cout << "\nThe computer's card is a ";
    c.write_card();
    if (p.get_value() > c.get_value()) {
        cout << "\nYou win this round.\n";
        pWin.push(p);
        pWin.push(c);
    } else if (p.get_value() < c.get_value()) {
        cout << "\nComputer wins this round\n";
        cWin.push(c);
        cWin.push(p);
    } else {
        cout << "\nThis round is a tie.\n";
        tie.push(p);
        tie.push(c);
    }
}
