/* war.cc
 * Name: Student
 * CSCI 132, Section 01, Assignment 2
 * February 14, 2014
 * Purpose: plays a simplified game of War against the computer.
 */
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

const int MAX_HAND = 26;

int getHandSize();
bool userSaysYes();
void putCard(Stack &pile, const Card &card);
Card takeCard(Stack &pile);
void turnOver(Stack &win, Stack &draw);

int main()
{
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, tiePile;

    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int handSize = getHandSize();
    cout << endl << "Dealing cards." << endl << endl;
    for (int i = 0; i < handSize; i++) {
        putCard(compDraw, deck.dealCard());
        putCard(userDraw, deck.dealCard());
    }

    cout << "Do you want to begin playing (y/n)? ";
    bool playing = userSaysYes();
    while (playing) {
        Card userCard = takeCard(userDraw);
        Card compCard = takeCard(compDraw);
        cout << "Your card is a ";
        userCard.write_card();
        cout << endl << "The computer's card is a ";
        compCard.write_card();
        cout << endl;

        if (userCard.get_value() > compCard.get_value()) {
            cout << "You win this round." << endl << endl;
            putCard(userWin, userCard);
            putCard(userWin, compCard);
        } else if (userCard.get_value() < compCard.get_value()) {
            cout << "Computer wins this round" << endl << endl;
            putCard(compWin, compCard);
            putCard(compWin, userCard);
        } else {
            cout << "This round is a tie. " << endl << endl;
            putCard(tiePile, userCard);
            putCard(tiePile, compCard);
        }

        bool compOut = compDraw.empty() && compWin.empty();
        bool userOut = userDraw.empty() && userWin.empty();
        if (compOut && userOut)
            cout << "Neither player has any cards left." << endl;
        else if (compOut)
            cout << "Computer has no cards left.  You win!" << endl;
        else if (userOut)
            cout << "You have no cards left.  Computer wins!" << endl;

        if (compDraw.empty() && !compOut) {
            cout << "Moving computer's win pile to draw pile." << endl;
            turnOver(compWin, compDraw);
        }
        if (userDraw.empty() && !userOut) {
            cout << "Moving your win pile to draw pile." << endl;
            turnOver(userWin, userDraw);
        }
        playing = !compOut && !userOut;
        if (playing) {
            cout << "Do you want to continue (y/n)? ";
            playing = userSaysYes();
        }
    }

    int userTotal = userDraw.size() + userWin.size();
    int compTotal = compDraw.size() + compWin.size();
    cout << "You have " << userTotal << " cards." << endl;
    cout << "The computer has " << compTotal << " cards." << endl;
    cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
    if (userTotal > compTotal) cout << "You win!" << endl;
    else if (userTotal < compTotal) cout << "Computer wins!" << endl;
    else cout << "The game is a tie." << endl;
    return 0;
}

// Pre: none.  Post: returns a number from 1 to MAX_HAND.
int getHandSize()
{
    int size;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> size;
    while (size < 1 || size > MAX_HAND) {
        if (size > MAX_HAND)
            cout << "That's too many cards.  Please enter a number less than 27: ";
        else
            cout << "Please enter a number greater than zero: ";
        cin >> size;
    }
    return size;
}

// Pre: a question was printed.  Post: returns true if the answer is y or Y.
bool userSaysYes()
{
    char answer = 'n';
    cin >> answer;
    cout << endl;
    return answer == 'y' || answer == 'Y';
}

// Pre: pile has room.  Post: card is on top of pile.
void putCard(Stack &pile, const Card &card)
{
    if (pile.push(card) == overflow) cout << "Error: pile is full." << endl;
}

// Pre: pile has a card.  Post: the top card is removed and returned.
Card takeCard(Stack &pile)
{
    Card card;
    if (pile.top(card) == underflow) cout << "Error: pile is empty." << endl;
    else pile.pop();
    return card;
}

// Pre: draw is empty.  Post: draw holds win's cards upside down.
void turnOver(Stack &win, Stack &draw)
{
    while (!win.empty()) {
        Card card = takeCard(win);
        cout << "Moving ";
        card.write_card();
        cout << endl;
        putCard(draw, card);
    }
}
