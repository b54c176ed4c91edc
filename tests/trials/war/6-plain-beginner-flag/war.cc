// Student
// hw 2 war.cc
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;

// move win pile to draw pile
void movePile(Stack &winPile, Stack &drawPile) {
    Card topCard;
    while (!winPile.empty()) {
        winPile.top(topCard);
        drawPile.push(topCard);
        winPile.pop();
        cout << "Moving ";
        topCard.write_card();
        cout << endl;
    }
}

int main() {
    Deck deck1;
    Stack userDraw, userWin, cpuDraw, cpuWin, tiePile;
    Card userCard, cpuCard;
    int numOfCards;
    char yesNo;
    bool gameOver = false;
    cout << "Shuffling cards..." << endl;
    deck1.shuffle();
    cout << "How many cards in each hand? (not more than 26) ";
    cin >> numOfCards;
    while (numOfCards > 26 || numOfCards < 1) {
        cout << "Error! Enter a number between 1 and 26: ";
        cin >> numOfCards;
    }
    cout << "Dealing cards..." << endl;
    for (int i = 0; i < numOfCards; i++) {
        cpuDraw.push(deck1.dealCard());
        userDraw.push(deck1.dealCard());
    }
    while (!gameOver) {
        cout << "Do you want to play? (y/n) ";
        cin >> yesNo;
        if (yesNo == 'y') {
            userDraw.top(userCard); userDraw.pop();
            cpuDraw.top(cpuCard); cpuDraw.pop();
            cout << "Your card is a "; userCard.write_card(); cout << endl;
            cout << "Computers card is a "; cpuCard.write_card(); cout << endl;
            if (userCard.get_value() > cpuCard.get_value()) {
                cout << "You win this round" << endl;
                userWin.push(userCard); userWin.push(cpuCard);
            } else if (userCard.get_value() < cpuCard.get_value()) {
                cout << "Computer wins this round" << endl;
                cpuWin.push(cpuCard); cpuWin.push(userCard);
            } else {
                cout << "Tie round" << endl;
                tiePile.push(userCard); tiePile.push(cpuCard);
            }
            if (cpuDraw.empty()) { cout << "Moving computers win pile" << endl; movePile(cpuWin, cpuDraw); }
            if (userDraw.empty()) { cout << "Moving your win pile" << endl; movePile(userWin, userDraw); }
            if (cpuDraw.empty() || userDraw.empty()) gameOver = true;
        } else {
            gameOver = true;
        }
    }
    int userTotal = userDraw.size() + userWin.size();
    int cpuTotal = cpuDraw.size() + cpuWin.size();
    cout << "You have " << userTotal << " cards" << endl << "Computer has " << cpuTotal << " cards" << endl;
    cout << "Tie pile has " << tiePile.size() << " cards" << endl;
    if (userTotal > cpuTotal) cout << "You win" << endl;
    else if (userTotal < cpuTotal) cout << "Computer wins" << endl;
    else cout << "Tie" << endl;
}
