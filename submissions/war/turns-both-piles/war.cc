// Name: Turns Both Piles
// Class: CSCI 132   Section: 1   Date: February 13, 2014   Assignment: 2
// Description: a simple game of War between the user and the computer.
#include <string>
#include "card.h"
#include "stack.h"

void show(string words, Card card);
void transfer(Stack &win, Stack &draw, string owner);

int main() {
    Stack playerDraw, playerWin, computerDraw, computerWin, tiePile;
    Deck deck;
    cout << "Shuffling cards." << endl;
    deck.shuffle();

    int number = 0;
    cout << "How many cards in each hand (not more than 26)? ";
    while (cin >> number && (number > 26 || number < 1)) {
        if (number > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
    }
    cout << "\nDealing cards.\n\n";
    for (int i = 0; i < number; i++) {
        computerDraw.push(deck.dealCard());
        playerDraw.push(deck.dealCard());
    }

    char choice = 'n';
    cout << "Do you want to begin playing (y/n)? ";
    cin >> choice;
    while (choice == 'y') {
        Card player, computer;
        playerDraw.top(player);
        playerDraw.pop();
        computerDraw.top(computer);
        computerDraw.pop();
        show("\nYour card is a ", player);
        show("The computer's card is a ", computer);
        if (player.get_value() == computer.get_value()) {
            cout << "This round is a tie.\n\n";
            tiePile.push(player);
            tiePile.push(computer);
        } else if (player.get_value() > computer.get_value()) {
            cout << "You win this round.\n\n";
            playerWin.push(player);
            playerWin.push(computer);
        } else {
            cout << "Computer wins this round\n\n";
            computerWin.push(computer);
            computerWin.push(player);
        }
        if (playerDraw.empty() || computerDraw.empty()) {
            transfer(computerWin, computerDraw, "computer's");
            transfer(playerWin, playerDraw, "your");
        }
        choice = 'n';
        if (!playerDraw.empty() && !computerDraw.empty()) {
            cout << "Do you want to continue (y/n)? ";
            cin >> choice;
        }
    }

    int yours = playerDraw.size() + playerWin.size();
    int theirs = computerDraw.size() + computerWin.size();
    cout << "\nYou have " << yours << " cards.\nThe computer has " << theirs << " cards.\n"
         << "There are " << tiePile.size() << " cards in the tie pile.\n";
    cout << (yours > theirs ? "You win!" : yours < theirs ? "Computer wins!" : "It's a tie!") << endl;
}

// Pre: none
// Post: the words and the card are printed
void show(string words, Card card) {
    cout << words;
    card.write_card();
    cout << endl;
}

// Pre: none
// Post: win is empty and its cards are on draw
void transfer(Stack &win, Stack &draw, string owner) {
    if (!win.empty()) cout << "Moving " << owner << " win pile to draw pile." << endl;
    Card card;
    while (win.top(card) == success) {
        show("Moving ", card);
        draw.push(card);
        win.pop();
    }
}
