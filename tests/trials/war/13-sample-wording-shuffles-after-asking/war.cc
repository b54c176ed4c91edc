// war.cc: Assignment 2
// A. Student
#include <iostream>
#include <string>
#include "stack.h"
#include "card.h"
using namespace std;

// Pre: both piles exist. Post: draw is refilled when possible; returns true if the player can go on
bool canPlay(Stack &draw, Stack &win, string whose) {
    if (draw.empty() && !win.empty()) {
        cout << "Moving " + whose + " win pile to the draw pile:" << endl;
        while (!win.empty()) {
            Card next;
            win.top(next);
            win.pop();
            draw.push(next);
            cout << "Moving ";
            next.write_card();
            cout << " to draw pile" << endl;
        }
        cout << endl;
    }
    return !draw.empty();
}

int main() {
    Stack drawUser, winUser, drawComp, winComp, tiePile;
    Deck fullDeck;
    int perHand;
    string answer, question = "Do you want to begin playing (y/n)? ";
    bool done = false;

    cout << "How many cards in each hand (not more than 26)? ";
    cin >> perHand;
    while (perHand < 1 || perHand > 26) {
        if (perHand < 1) cout << "That's not enough cards.  Please enter a number greater than zero: ";
        else cout << "That's too many cards.  Please enter a number less than 27: ";
        cin >> perHand;
    }
    cout << "\nShuffling and dealing cards.\n" << endl;
    fullDeck.shuffle();
    for (int i = 0; i < perHand; i++) {
        drawComp.push(fullDeck.dealCard());
        drawUser.push(fullDeck.dealCard());
    }
    while (!done) {
        cout << question;
        cin >> answer;
        question = "Do you want to continue (y/n)? ";
        if (answer == "y" || answer == "Y") {
            Card cu, cc;
            drawUser.top(cu);
            drawUser.pop();
            drawComp.top(cc);
            drawComp.pop();
            cout << "\nYour card is a ";
            cu.write_card();
            cout << "\nThe computer's card is a ";
            cc.write_card();
            if (cu.get_value() < cc.get_value()) {
                winComp.push(cc);
                winComp.push(cu);
                cout << "\nComputer wins this round\n\n";
            } else if (cu.get_value() > cc.get_value()) {
                winUser.push(cu);
                winUser.push(cc);
                cout << "\nYou win this round.\n\n";
            } else {
                tiePile.push(cu);
                tiePile.push(cc);
                cout << "\nThis round is a tie.\n\n";
            }
            bool compOk = canPlay(drawComp, winComp, "the computer's");
            bool userOk = canPlay(drawUser, winUser, "your");
            done = !compOk || !userOk;
        } else if (answer == "n" || answer == "N" || !cin) {
            cout << "\nYou chose to end the game." << endl;
            done = true;
        } else {
            cout << "Please answer y or n." << endl;
        }
    }
    int user = drawUser.size() + winUser.size();
    int comp = drawComp.size() + winComp.size();
    cout << "You have " << user << " cards in total." << endl;
    cout << "The computer has " << comp << " cards in total." << endl;
    cout << "The tie pile has " << tiePile.size() << " cards." << endl;
    if (user == comp) cout << "Nobody wins!" << endl;
    else if (user > comp) cout << "You win!" << endl;
    else cout << "The computer wins." << endl;
    return 0;
}
