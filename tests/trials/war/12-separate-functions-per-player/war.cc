// Programmer: A. Student
// Course: CSCI 132
// Assignment #2: The game of War
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

//Pre: none  Post: returns false if the user is out of cards
bool checkUser(Stack &draw, Stack &win) {
    if (draw.empty()) {
        if (win.empty()) {
            return false;
        }
        cout << "Moving your win pile to draw pile." << endl;
        while (!win.empty()) {
            Stack_entry e;
            win.top(e);
            cout << "Moving " << endl;
            e.write_card();
            cout << endl;
            draw.push(e);
            win.pop();
        }
    }
    return true;
}

//Pre: none  Post: returns false if the computer is out of cards
bool checkComputer(Stack &draw, Stack &win) {
    if (draw.empty()) {
        if (win.empty()) {
            return false;
        }
        cout << "Moving computer's win pile to draw pile." << endl;
        while (!win.empty()) {
            Stack_entry e;
            win.top(e);
            cout << "Moving " << endl;
            e.write_card();
            cout << endl;
            draw.push(e);
            win.pop();
        }
    }
    return true;
}

int main() {
    Stack drawU, winU, drawC, winC, tieStack;
    Deck warDeck;
    Stack_entry topU, topC;
    int number;
    char letter;

    cout << "Shuffling cards." << endl;
    warDeck.shuffle();
    cout << "How many cards in each hand (not more than 26)? " << endl;
    cin >> number;
    while (number >= 27 || number == 0 || number < 0) {
        if (number >= 27) {
            cout << "That's too many cards.  Please enter a number less than 27: " << endl;
        } else {
            cout << "Please enter a number greater than zero: " << endl;
        }
        cin >> number;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < number; i++) {
        drawC.push(warDeck.dealCard());
        drawU.push(warDeck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? " << endl;
    cin >> letter;
    bool okU = true, okC = true;
    while (letter == 'y' && okU && okC) {
        drawU.top(topU);
        drawU.pop();
        cout << "Your card is a " << endl;
        topU.write_card();
        cout << endl;
        drawC.top(topC);
        drawC.pop();
        cout << "The computer's card is a " << endl;
        topC.write_card();
        cout << endl;
        if (topC.get_value() > topU.get_value()) {
            winC.push(topC);
            winC.push(topU);
            cout << "Computer wins this round" << endl;
        } else if (topC.get_value() < topU.get_value()) {
            winU.push(topU);
            winU.push(topC);
            cout << "You win this round." << endl;
        } else {
            tieStack.push(topC);
            tieStack.push(topU);
            cout << "This round is a tie." << endl;
        }
        okC = checkComputer(drawC, winC);
        okU = checkUser(drawU, winU);
        if (okU && okC) {
            cout << "Do you want to continue (y/n)? " << endl;
            cin >> letter;
        }
    }
    int sumU = drawU.size() + winU.size();
    int sumC = drawC.size() + winC.size();
    if (okU && !okC) cout << "Computer has no cards left.  You win!" << endl;
    if (okC && !okU) cout << "You have no cards left.  You lose!" << endl;
    cout << "You have " << sumU << " cards." << endl;
    cout << "The computer has " << sumC << " cards." << endl;
    cout << "There are " << tieStack.size() << " cards in the tie pile." << endl;
    if (sumU > sumC) cout << "You win!" << endl;
    else if (sumU < sumC) cout << "You lose!" << endl;
    else cout << "Neither player wins." << endl;
    return 0;
}
