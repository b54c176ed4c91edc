// A. Student
// Homework 2: War (the card game)
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

void showCards(Card yours, Card comps) {
    cout << endl << "Your card is a ";
    yours.write_value();
    cout << " of ";
    yours.write_suit();
    cout << endl << "The computer's card is a ";
    comps.write_value();
    cout << " of ";
    yours.write_suit();
    cout << endl;
}

void emptyWinPile(Stack &w, Stack &d) {
    Card one;
    while (!w.empty()) {
        w.top(one);
        d.push(one);
        cout << "Moving ";
        one.write_card();
        cout << endl;
        w.pop();
    }
}

int main() {
    Deck deck;
    Stack yourDraw, yourWin, compsDraw, compsWin, tiePile;
    int numCards;
    char yesNo;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> numCards;
    if (numCards > 26) {
        cout << "That's too many cards.  Please enter a number less than 27: ";
        cin >> numCards;
    }
    if (numCards < 1) {
        cout << "Please enter a number greater than zero: ";
        cin >> numCards;
    }
    cout << endl << "Dealing cards." << endl << endl;
    for (int i = 0; i < numCards; i++) {
        compsDraw.push(deck.dealCard());
        yourDraw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> yesNo;
    bool playing = yesNo == 'y';
    while (playing) {
        Card yours, comps;
        yourDraw.top(yours); compsDraw.top(comps);
        yourDraw.pop(); compsDraw.pop();
        showCards(yours, comps);
        if (yours.get_value() < comps.get_value()) {
            cout << "Computer wins this round" << endl;
            compsWin.push(comps); compsWin.push(yours);
        } else if (yours.get_value() > comps.get_value()) {
            cout << "You win this round." << endl;
            yourWin.push(yours); yourWin.push(comps);
        } else {
            cout << "This round is a tie." << endl;
            tiePile.push(yours); tiePile.push(comps);
        }
        if (compsDraw.empty() && !compsWin.empty()) {
            cout << "Moving computer's win pile to draw pile." << endl;
            emptyWinPile(compsWin, compsDraw);
        }
        if (yourDraw.empty() && !yourWin.empty()) {
            cout << "Moving your win pile to draw pile." << endl;
            emptyWinPile(yourWin, yourDraw);
        }
        if (yourDraw.empty() || compsDraw.empty()) playing = false;
        else {
            cout << "Do you want to continue (y/n)? ";
            cin >> yesNo;
            playing = yesNo == 'y';
        }
    }
    int y = yourDraw.size() + yourWin.size();
    int c = compsDraw.size() + compsWin.size();
    cout << "You have " << y << " cards." << endl << "The computer has " << c << " cards." << endl;
    cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
    if (y > c) cout << "You win!" << endl;
    else if (y < c) cout << "The computer wins!" << endl;
    else cout << "The game is a tie!" << endl;
}
