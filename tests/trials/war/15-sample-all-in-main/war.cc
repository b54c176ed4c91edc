// war.cc - Assignment 2. Plays the card game War against the computer.
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int main()
{
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, ties;
    Card u, c, temp;
    int num;
    char answer;
    bool over = false;

    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> num;
    while (num > 26 || num < 1) {
        if (num > 26)
            cout << "That's too many cards.  Please enter a number less than 27: ";
        else
            cout << "Please enter a number greater than zero: ";
        cin >> num;
    }
    cout << endl << "Dealing cards." << endl << endl;
    for (int i = 0; i < num; i++) {
        compDraw.push(deck.dealCard());
        userDraw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> answer;
    cout << endl;
    while (answer == 'y' && !over) {
        userDraw.top(u);
        userDraw.pop();
        compDraw.top(c);
        compDraw.pop();
        cout << "Your card is a ";
        u.write_card();
        cout << endl << "The computer's card is a ";
        c.write_card();
        cout << endl;
        if (u.get_value() > c.get_value()) {
            cout << "You win this round." << endl;
            userWin.push(u);
            userWin.push(c);
        } else if (u.get_value() < c.get_value()) {
            cout << "Computer wins this round" << endl;
            compWin.push(c);
            compWin.push(u);
        } else {
            cout << "This round is a tie. " << endl;
            ties.push(u);
            ties.push(c);
        }
        cout << endl;
        if (compDraw.empty()) {
            if (compWin.empty()) {
                cout << "Computer has no cards left." << endl;
                over = true;
            } else {
                cout << "Moving computer's win pile to draw pile." << endl;
                while (!compWin.empty()) {
                    compWin.top(temp);
                    compWin.pop();
                    compDraw.push(temp);
                    cout << "Moving ";
                    temp.write_card();
                    cout << endl;
                }
            }
        }
        if (userDraw.empty()) {
            if (userWin.empty()) {
                cout << "You have no cards left." << endl;
                over = true;
            } else {
                cout << "Moving your win pile to draw pile." << endl;
                while (!userWin.empty()) {
                    userWin.top(temp);
                    userWin.pop();
                    userDraw.push(temp);
                    cout << "Moving ";
                    temp.write_card();
                    cout << endl;
                }
            }
        }
        if (!over) {
            cout << "Do you want to continue (y/n)? ";
            cin >> answer;
            cout << endl;
        }
    }
    int mine = userDraw.size() + userWin.size();
    int its = compDraw.size() + compWin.size();
    cout << "You have " << mine << " cards." << endl;
    cout << "The computer has " << its << " cards." << endl;
    cout << "There are " << ties.size() << " cards in the tie pile." << endl;
    if (mine > its) cout << "You win!" << endl;
    else if (its > mine) cout << "Computer wins!" << endl;
    else cout << "The game is a tie!" << endl;
    return 0;
}
