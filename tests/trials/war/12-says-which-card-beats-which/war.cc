// A. Student
// CSCI 132 Assignment 2 (War)
#include "stack.h"
#include "card.h"

// Prints a card with a or an in front
void article(const Card &c) {
    cout << (c.get_value() == Ace || c.get_value() == Eight ? "an " : "a ");
    c.write_card();
    cout << endl;
}

// Pre: high beats low. Post: both are on pile, winner's card first
void capture(Card high, Card low, Stack &pile) {
    high.write_value();
    cout << " beats ";
    low.write_value();
    cout << ". ";
    pile.push(high);
    pile.push(low);
}

void invert(Stack &src, Stack &dst) {
    const int howMany = src.size();
    for (int i = 1; i <= howMany; i++) {
        Card c;
        src.top(c); src.pop(); dst.push(c);
        cout << "Moving "; c.write_card(); cout << " to the draw pile" << endl;
    }
}

int main() {
    const int MAX_HAND = 26;
    Stack usrDraw, usrWin, cmpDraw, cmpWin, ties;
    Deck deck;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int size;
    cout << "How many cards in each hand (not more than " << MAX_HAND << ")? ";
    cin >> size;
    while (size <= 0 || size > MAX_HAND) {
        if (size <= 0) cout << "Please enter a positive number: ";
        else cout << "There are only 52 cards in the deck. Please enter a smaller number: ";
        cin >> size;
    }
    cout << "\nDealing cards.\n" << endl;
    for (int i = 0; i < size; ++i) {
        cmpDraw.push(deck.dealCard());
        usrDraw.push(deck.dealCard());
    }
    bool first = true, quit = false, out = false;
    while (!quit && !out) {
        cout << (first ? "Do you want to begin playing" : "Do you want to keep playing") << " (y/n)? ";
        first = false;
        char c = 0;
        cin >> c;
        cin.ignore(80, '\n');
        quit = c != 'y';
        if (!quit) {
            Card usr, cmp;
            usrDraw.top(usr); usrDraw.pop();
            cmpDraw.top(cmp); cmpDraw.pop();
            cout << "Your card is "; article(usr);
            cout << "The computer's card is "; article(cmp);
            if (usr.get_value() > cmp.get_value()) {
                capture(usr, cmp, usrWin);
                cout << "You win this round." << endl;
            } else if (cmp.get_value() > usr.get_value()) {
                capture(cmp, usr, cmpWin);
                cout << "Computer wins this round." << endl;
            } else {
                ties.push(usr); ties.push(cmp);
                cout << "Same value. This round is a tie." << endl;
            }
            if (cmpDraw.empty()) { cout << "Turning over the computer's win pile." << endl; invert(cmpWin, cmpDraw); }
            if (usrDraw.empty()) { cout << "Turning over your win pile." << endl; invert(usrWin, usrDraw); }
            out = usrDraw.empty() || cmpDraw.empty();
        }
    }
    int u = usrDraw.size() + usrWin.size(), k = cmpDraw.size() + cmpWin.size();
    cout << "You have " << u << (u == 1 ? " card." : " cards.") << endl;
    cout << "The computer has " << k << (k == 1 ? " card." : " cards.") << endl;
    cout << "There are " << ties.size() << " cards in the tie pile." << endl;
    if (u > k) cout << "You have more cards than the computer, so you win!" << endl;
    else if (u < k) cout << "The computer has more cards than you, so you lose." << endl;
    else cout << "You both have the same number of cards, so it's a tie." << endl;
}
