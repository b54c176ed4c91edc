// war.cc
// Written by A. Student for CSCI 132
#include "stack.h"
#include "card.h"

enum State { PLAYING, QUIT, USER_OUT, COMP_OUT, BOTH_OUT };

State askUser(const char text[]) {
    char buf[80] = "n";
    cout << text << " (y/n)? ";
    cin.width(80);
    cin >> buf;
    return buf[0] == 'y' ? PLAYING : QUIT;
}

void pour(Stack &in, Stack &out) {
    Card c;
    while (in.top(c), in.pop() == success) {
        out.push(c);
        cout << "Moving "; c.write_card(); cout << " to draw pile" << endl;
    }
}

int main() {
    Deck deck;
    Stack uDraw, uWon, cDraw, cWon, tied;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int k;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> k;
    while (k < 1 || k > 26) {
        k < 1 ? cout << "Please enter a number greater than zero: "
              : cout << "That's too many cards.  Please enter a number less than 27: ";
        cin >> k;
    }
    cout << endl << "Dealing cards." << endl << endl;
    for (int i = 0; i < k; i++) {
        cDraw.push(deck.dealCard());
        uDraw.push(deck.dealCard());
    }
    State s = askUser("Do you want to begin playing");
    while (s == PLAYING) {
        Card u, c;
        uDraw.top(u); uDraw.pop();
        cDraw.top(c); cDraw.pop();
        cout << endl << "You have the "; u.write_card();
        cout << endl << "The computer has the "; c.write_card();
        cout << endl;
        if (u.get_value() > c.get_value()) { uWon.push(u); uWon.push(c); cout << "You win this hand."; }
        else if (c.get_value() > u.get_value()) { cWon.push(c); cWon.push(u); cout << "The computer wins this hand."; }
        else { tied.push(c); tied.push(u); cout << "This hand is a tie."; }
        cout << endl << endl;
        if (cDraw.empty() && !cWon.empty()) { cout << "The computer is out of draw cards, moving its win pile." << endl; pour(cWon, cDraw); }
        if (uDraw.empty() && !uWon.empty()) { cout << "You are out of draw cards, moving your win pile." << endl; pour(uWon, uDraw); }
        if (uDraw.empty() && cDraw.empty()) s = BOTH_OUT;
        else if (uDraw.empty()) s = USER_OUT;
        else if (cDraw.empty()) s = COMP_OUT;
        else s = askUser("Do you want to continue");
    }
    int u = uDraw.size() + uWon.size(), c = cDraw.size() + cWon.size();
    cout << "You have " << u << " cards." << endl;
    cout << "The computer has " << c << " cards." << endl;
    cout << "There are " << tied.size() << " cards in the tie pile." << endl;
    switch (s) {
    case USER_OUT: cout << "You ran out of cards, so the computer wins." << endl; break;
    case COMP_OUT: cout << "The computer ran out of cards, so you win!" << endl; break;
    case BOTH_OUT: cout << "You both ran out of cards, so it's a tie." << endl; break;
    default:
        cout << "You stopped the game early. ";
        if (u > c) cout << "You win!" << endl;
        else if (u < c) cout << "The computer wins." << endl;
        else cout << "It's a tie." << endl;
    }
    return 0;
}
