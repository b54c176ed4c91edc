/* war.cc
 * Name: Correct
 * CSCI 132, Section 1, Assignment 2
 * February 12, 2014
 * Purpose: lets the user play the card game War against the computer.
 */

#include <iostream>
#include <string>
#include "card.h"
#include "stack.h"

// Pre: none
// Post: returns a number from 1 to 26, or 0 if there is no more input
int readHandSize()
{
    int handSize = 0;
    cout << "How many cards in each hand (not more than 26)? ";
    while (!(cin >> handSize) || handSize < 1 || handSize > 26) {
        if (cin.eof())
            return 0;
        cin.clear();
        cin.ignore(1000, '\n');
        cout << "Please enter a number from 1 to 26: ";
    }
    return handSize;
}

// Pre: none
// Post: returns true if the user's answer to the question starts with y or Y
bool saysYes(string question)
{
    string answer = "n";
    cout << question << " (y/n)? ";
    cin >> answer;
    cout << endl;
    return answer[0] == 'y' || answer[0] == 'Y';
}

// Pre: pile is not empty
// Post: its top card is removed, printed after the label, and returned
Card takeTop(Stack &pile, string label)
{
    Card card;
    if (pile.top(card) != success || pile.pop() != success)
        cout << "Error: the pile is empty." << endl;
    cout << label;
    card.write_card();
    cout << endl;
    return card;
}

// Pre: pile has room for two cards
// Post: first and then second are on pile
void addTwo(Stack &pile, Card first, Card second)
{
    if (pile.push(first) != success || pile.push(second) != success)
        cout << "Error: the pile is full." << endl;
}

// Pre: none
// Post: if draw was empty, win has been turned over onto it
void turnOver(Stack &win, Stack &draw, string owner)
{
    if (draw.empty() && !win.empty()) {
        cout << "Moving " << owner << " win pile to draw pile." << endl;
        while (!win.empty())
            draw.push(takeTop(win, "Moving "));
    }
}

// Pre: the game is over
// Post: the totals and the winner are printed
void report(int userTotal, int computerTotal, int tieTotal)
{
    cout << "You have " << userTotal << " cards." << endl;
    cout << "The computer has " << computerTotal << " cards." << endl;
    cout << "There are " << tieTotal << " cards in the tie pile." << endl;
    if (userTotal > computerTotal)
        cout << "You win!" << endl;
    else if (userTotal < computerTotal)
        cout << "The computer wins!" << endl;
    else
        cout << "The game is a tie." << endl;
}

int main()
{
    Deck deck;
    Stack userDraw, userWin, computerDraw, computerWin, ties;

    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int handSize = readHandSize();
    cout << endl << "Dealing cards." << endl << endl;
    for (int i = 0; i < handSize; i++) {
        computerDraw.push(deck.dealCard());
        userDraw.push(deck.dealCard());
    }

    bool playing = handSize > 0 && saysYes("Do you want to begin playing");
    while (playing) {
        Card userCard = takeTop(userDraw, "Your card is a ");
        Card computerCard = takeTop(computerDraw, "The computer's card is a ");
        if (userCard.get_value() > computerCard.get_value()) {
            cout << "You win this round." << endl << endl;
            addTwo(userWin, userCard, computerCard);
        } else if (userCard.get_value() < computerCard.get_value()) {
            cout << "Computer wins this round." << endl << endl;
            addTwo(computerWin, computerCard, userCard);
        } else {
            cout << "This round is a tie." << endl << endl;
            addTwo(ties, userCard, computerCard);
        }
        turnOver(computerWin, computerDraw, "computer's");
        turnOver(userWin, userDraw, "your");
        playing = !userDraw.empty() && !computerDraw.empty() && saysYes("Do you want to continue");
    }

    report(userDraw.size() + userWin.size(), computerDraw.size() + computerWin.size(), ties.size());
    return 0;
}
