/*********************************************
 * File: war.cc
 * Author: A. Student
 * Assignment 2, February 14 2014
 * Plays War; every stack call is checked.
 *********************************************/
#include "stack.h"
#include "card.h"

//Pre: none  Post: quits if e is an error
void check(Error_code e) {
    if (e == underflow) { cout << "ERROR: stack underflow" << endl; exit(1); }
    if (e == overflow) { cout << "ERROR: stack overflow" << endl; exit(1); }
}

//Pre: from is not empty  Post: one card has been moved and printed
void move_one(Stack &from, Stack &to) {
    Card item;
    check(from.top(item));
    check(from.pop());
    check(to.push(item));
    cout << "Moving ";
    item.write_value();
    cout << " of ";
    item.write_suit();
    cout << endl;
}

int main(void) {
    Stack u_draw, u_win, c_draw, c_win, tie_cards;
    Deck game_deck;
    Card u_card, c_card;
    int amount = 0;
    char choice = 'n';
    bool valid = false, game_over = false;

    cout << "Shuffling cards." << endl;
    game_deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    while (!valid) {
        cin >> amount;
        if (cin.eof() && cin.fail()) return 1;
        if (cin.fail()) {
            cin.clear();
            cin.ignore(1000, '\n');
            cout << "Please enter a whole number: ";
        } else if (amount > 26)
            cout << "That's too many cards.  Please enter a number less than 27: ";
        else if (amount < 1)
            cout << "Please enter a number greater than zero: ";
        else
            valid = true;
    }
    cout << "\nDealing cards.\n" << endl;
    for (int i = 0; i < amount; i++) {
        check(c_draw.push(game_deck.dealCard()));
        check(u_draw.push(game_deck.dealCard()));
    }
    cout << "Do you want to begin playing (y/n)? ";
    while (!game_over) {
        while (cin >> choice && choice != 'y' && choice != 'n')
            cout << "Invalid answer. Enter y or n: ";
        if (!cin || choice == 'n') {
            game_over = true;
        } else {
            check(u_draw.top(u_card)); check(u_draw.pop());
            check(c_draw.top(c_card)); check(c_draw.pop());
            cout << "\nYour card is a "; u_card.write_card();
            cout << "\nThe computer's card is a "; c_card.write_card();
            if (u_card.get_value() > c_card.get_value()) {
                check(u_win.push(u_card)); check(u_win.push(c_card));
                cout << "\nYou win this round.\n" << endl;
            } else if (u_card.get_value() < c_card.get_value()) {
                check(c_win.push(c_card)); check(c_win.push(u_card));
                cout << "\nComputer wins this round\n" << endl;
            } else {
                check(tie_cards.push(c_card)); check(tie_cards.push(u_card));
                cout << "\nThis round is a tie. \n" << endl;
            }
            bool c_out = c_draw.empty() && c_win.empty();
            bool u_out = u_draw.empty() && u_win.empty();
            if (c_out && u_out) cout << "Both players are out of cards." << endl;
            else if (c_out) cout << "Computer has no cards left.  You win!" << endl;
            else if (u_out) cout << "You have no cards left.  Computer wins!" << endl;
            if (c_draw.empty() && !c_out) {
                cout << "Moving computer's win pile to draw pile." << endl;
                while (!c_win.empty()) move_one(c_win, c_draw);
            }
            if (u_draw.empty() && !u_out) {
                cout << "Moving your win pile to draw pile." << endl;
                while (!u_win.empty()) move_one(u_win, u_draw);
            }
            game_over = c_out || u_out;
            if (!game_over) cout << "Do you want to continue (y/n)? ";
        }
    }
    int u = u_draw.size() + u_win.size();
    int c = c_draw.size() + c_win.size();
    cout << "You have " << u << " cards." << endl;
    cout << "The computer has " << c << " cards." << endl;
    cout << "There are " << tie_cards.size() << " cards in the tie pile." << endl;
    if (u > c) cout << "You win!" << endl;
    else if (c > u) cout << "Computer wins!" << endl;
    else cout << "The game is a tie." << endl;
    return 0;
}
