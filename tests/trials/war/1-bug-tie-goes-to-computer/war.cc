// war.cc
// Student, Assignment 2
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

void transfer(Stack &, Stack &);

int main() {
    Stack draw1, win1, draw2, win2, tie1;
    Deck deck1;
    int cards;
    char play;
    cout << "Shuffling cards." << endl;
    deck1.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> cards;
    while (cards < 1 || cards > 26) {
        if (cards < 1) cout << "Please enter a number greater than zero: ";
        else cout << "That's too many cards.  Please enter a number less than 27: ";
        cin >> cards;
    }
    cout << "\nDealing cards.\n" << endl;
    for (int j = 0; j < cards; j++) {
        draw2.push(deck1.dealCard());
        draw1.push(deck1.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> play;
    while (play == 'y') {
        Card card1, card2;
        draw1.top(card1);
        draw2.top(card2);
        cout << "\nYour card is a ";
        card1.write_card();
        cout << "\nThe computer's card is a ";
        card2.write_card();
        if (card1.get_value() > card2.get_value()) {
            cout << "\nYou win this round.\n" << endl;
            win1.push(card1);
            win1.push(card2);
        } else if (card1.get_value() <= card2.get_value()) {
            cout << "\nComputer wins this round\n" << endl;
            win2.push(card2);
            win2.push(card1);
        } else {
            cout << "\nThis round is a tie.\n" << endl;
            tie1.push(card1);
            tie1.push(card2);
        }
        draw1.pop();
        draw2.pop();
        if (draw2.empty() && win2.size() > 0) {
            cout << "Moving computer's win pile to draw pile." << endl;
            transfer(win2, draw2);
        }
        if (draw1.empty() && win1.size() > 0) {
            cout << "Moving your win pile to draw pile." << endl;
            transfer(win1, draw1);
        }
        play = 'n';
        if (draw1.empty()) cout << "You have no cards left." << endl;
        else if (draw2.empty()) cout << "Computer has no cards left." << endl;
        else {
            cout << "Do you want to continue (y/n)? ";
            cin >> play;
        }
    }
    int t1 = draw1.size() + win1.size(), t2 = draw2.size() + win2.size();
    cout << "You have " << t1 << " cards.\nThe computer has " << t2 << " cards.\nThere are " << tie1.size() << " cards in the tie pile." << endl;
    if (t1 > t2) cout << "You win!" << endl;
    else if (t2 > t1) cout << "Computer wins!" << endl;
    else cout << "Tie!" << endl;
}

// flips a onto b
void transfer(Stack &a, Stack &b) {
    Card c;
    while (!a.empty()) {
        a.top(c);
        cout << "Moving ";
        c.write_card();
        cout << endl;
        b.push(c);
        a.pop();
    }
}
