/*
 * war.cc
 * A. Student
 * CSCI 132 Assignment 2
 */
#include <cctype>
#include "card.h"
#include "stack.h"

enum Outcome { USER, COMPUTER, NEITHER };

/* Post: says which of the two numbers is bigger */
Outcome compare(int user, int computer) {
    if (user == computer) return NEITHER;
    return user > computer ? USER : COMPUTER;
}

/* Post: a and then b are on the pile */
void pushTwo(Stack &pile, Card a, Card b) {
    pile.push(a);
    pile.push(b);
}

/* Post: win is empty, its cards are on draw upside down */
void invert(Stack &win, Stack &draw) {
    Card c;
    if (win.top(c) == underflow) return;
    win.pop();
    draw.push(c);
    cout << "Moving ";
    c.write_card();
    cout << endl;
    invert(win, draw);
}

bool prompt(bool first) {
    char c;
    cout << "Would you like to " << (first ? "begin playing" : "continue") << "? (Y/N) ";
    cin >> c;
    cin.ignore(80, '\n');
    return toupper(c) == 'Y';
}

int main() {
    Deck deck;
    Stack uD, uW, cD, cW, tP;
    int size;
    cout << "Shuffling the deck." << endl;
    deck.shuffle();
    cout << "How many cards in each hand? (not more than 26) ";
    cin >> size;
    while (size < 1 || size > 26) {
        cout << (size > 26 ? "Too many. Please enter a number less than 27: " : "Please enter a positive number: ");
        cin >> size;
    }
    cout << "Dealing the cards." << endl << endl;
    for (int i = 0; i < size; i++) {
        cD.push(deck.dealCard());
        uD.push(deck.dealCard());
    }
    for (bool first = true; !uD.empty() && !cD.empty() && prompt(first); first = false) {
        Card u, c;
        uD.top(u);
        uD.pop();
        cD.top(c);
        cD.pop();
        cout << "Your card is: ";
        u.write_card();
        cout << endl << "The computer's card is: ";
        c.write_card();
        cout << endl;
        switch (compare(u.get_value(), c.get_value())) {
        case USER: pushTwo(uW, u, c); cout << "You win this round."; break;
        case COMPUTER: pushTwo(cW, c, u); cout << "The computer wins this round."; break;
        default: pushTwo(tP, u, c); cout << "This round is a tie. The tie pile now has " << tP.size() << " cards.";
        }
        cout << endl << endl;
        if (cD.empty() && cW.size() > 0) {
            cout << "Moving computer's win pile to draw pile." << endl;
            invert(cW, cD);
        }
        if (uD.empty() && uW.size() > 0) {
            cout << "Moving your win pile to draw pile." << endl;
            invert(uW, uD);
        }
    }
    cout << "There are " << tP.size() << " cards in the tie pile." << endl;
    cout << "You have " << uD.size() + uW.size() << " cards." << endl;
    cout << "The computer has " << cD.size() + cW.size() << " cards." << endl;
    switch (compare(uD.size() + uW.size(), cD.size() + cW.size())) {
    case USER: cout << "You win!" << endl; break;
    case COMPUTER: cout << "The computer wins!" << endl; break;
    default: cout << "The game ends in a tie!" << endl;
    }
    return 0;
}
