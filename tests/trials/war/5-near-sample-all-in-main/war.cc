// Student
// CSCI 132 Assignment 2
// This program plays war.
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int main() {
    Deck theDeck;          // the deck
    Stack playerDraw;      // player draw pile
    Stack playerWin;       // player win pile
    Stack computerDraw;    // computer draw pile
    Stack computerWin;     // computer win pile
    Stack tiePile;         // tie pile
    Card card1, card2;     // the cards
    int number;            // the number
    char answer;           // the answer

    cout << "Shuffling cards." << endl;
    theDeck.shuffle();     // shuffle
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> number;
    while (number > 26 || number < 1) {
        if (number > 26) {
            cout << "That's too many cards. Please enter a number less than 27: ";
        } else {
            cout << "Please enter a number greater than zero: ";
        }
        cin >> number;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < number; i = i + 1) {   // deal
        computerDraw.push(theDeck.dealCard());
        playerDraw.push(theDeck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> answer;
    while (answer == 'y') {
        playerDraw.top(card1);
        playerDraw.pop();
        computerDraw.top(card2);
        computerDraw.pop();
        cout << "Your card is a "; card1.write_card(); cout << endl;
        cout << "The computers card is a "; card2.write_card(); cout << endl;
        if (card1.get_value() > card2.get_value()) {   // player wins
            cout << "You win this round." << endl;
            playerWin.push(card1); playerWin.push(card2);
        } else if (card2.get_value() > card1.get_value()) {   // computer wins
            cout << "Computer wins this round." << endl;
            computerWin.push(card2); computerWin.push(card1);
        } else {   // tie
            cout << "This round is a tie." << endl;
            tiePile.push(card1); tiePile.push(card2);
        }
        if (computerDraw.empty() == true) {
            if (computerWin.empty() == true) {
                cout << "Computer has no cards left." << endl;
                answer = 'n';
            } else cout << "Moving computers win pile to draw pile." << endl;
            while (computerWin.empty() == false) {
                computerWin.top(card2); computerWin.pop(); computerDraw.push(card2);
                cout << "Moving "; card2.write_card(); cout << endl;
            }
        }
        if (playerDraw.empty() == true) {
            if (playerWin.empty() == true) {
                cout << "You have no cards left." << endl;
                answer = 'n';
            } else cout << "Moving your win pile to draw pile." << endl;
            while (playerWin.empty() == false) {
                playerWin.top(card1); playerWin.pop(); playerDraw.push(card1);
                cout << "Moving "; card1.write_card(); cout << endl;
            }
        }
        if (answer == 'y') {
            cout << "Do you want to continue (y/n)? ";
            cin >> answer;
        }
    }
    int total1 = playerDraw.size() + playerWin.size();
    int total2 = computerDraw.size() + computerWin.size();
    cout << "You have " << total1 << " cards." << endl;
    cout << "The computer has " << total2 << " cards." << endl;
    cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
    if (total1 > total2) cout << "You win!" << endl;
    else if (total1 < total2) cout << "You lose!" << endl;
    else cout << "It's a tie!" << endl;
    return 0;   // end
}
