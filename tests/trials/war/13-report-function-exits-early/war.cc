// war.cc  (A. Student)
// Assignment #2. The game of war.
#include <iostream>
#include <cstdlib>
#include "card.h"
#include "stack.h"
using namespace std;

// Pre: game is over. Post: prints the scores and ends the program
void endGame(int player, int computer, int tied) {
    cout << "You have " << player << " cards. The computer has " << computer << " cards." << endl;
    cout << "There are " << tied << " cards in the tie pile." << endl;
    if (player > computer) {
        cout << "Congratulations! You win!" << endl;
    } else if (player < computer) {
        cout << "Sorry, you lose. The computer wins!" << endl;
    } else {
        cout << "You tied with the computer." << endl;
    }
    exit(0);
}

// Post: returns false if there was nothing to move
bool winToDraw(Stack &win, Stack &draw, string name) {
    if (win.empty()) return false;
    cout << "Moving " << name << " win pile to draw pile." << endl;
    Stack_entry item;
    while (win.top(item) == success && draw.push(item) == success) {
        win.pop();
        cout << "    Moving ";
        item.write_card();
        cout << endl;
    }
    return true;
}

int main() {
    Deck d;
    Stack playerDraw, playerWin, compDraw, compWin, tieDeck;
    int input;
    cout << "Welcome to War!" << endl << "Shuffling cards." << endl;
    d.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> input;
    while (input >= 27 || input <= 0) {
        cout << "That's not a valid number of cards. Please enter a number from 1-26: ";
        cin >> input;
    }
    cout << "Dealing cards." << endl;
    for (int x = 0; x < input; x++) {
        compDraw.push(d.dealCard());
        playerDraw.push(d.dealCard());
    }
    while (true) {
        char letter;
        cout << endl << "Do you want to continue (y/n)? ";
        cin >> letter;
        if (letter != 'y') break;
        Stack_entry one, two;
        playerDraw.top(one);
        playerDraw.pop();
        compDraw.top(two);
        compDraw.pop();
        cout << "Your card is a ";
        one.write_card();
        cout << ". The computer's card is a ";
        two.write_card();
        cout << "." << endl;
        if (one.get_value() > two.get_value()) {
            playerWin.push(one);
            playerWin.push(two);
            cout << "You win this round. Both cards go to your win pile." << endl;
        } else if (one.get_value() < two.get_value()) {
            compWin.push(two);
            compWin.push(one);
            cout << "Computer wins this round. Both cards go to the computer's win pile." << endl;
        } else {
            tieDeck.push(one);
            tieDeck.push(two);
            cout << "This round is a tie. Both cards go to the tie pile." << endl;
        }
        if (compDraw.empty() && !winToDraw(compWin, compDraw, "computer's")) {
            cout << "The computer ran out of cards." << endl;
            break;
        }
        if (playerDraw.empty() && !winToDraw(playerWin, playerDraw, "your")) {
            cout << "You ran out of cards." << endl;
            break;
        }
    }
    endGame(playerDraw.size() + playerWin.size(), compDraw.size() + compWin.size(), tieDeck.size());
}
