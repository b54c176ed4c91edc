// Student, Assignment 2
// War with a little suspense added.
#include <chrono>
#include <thread>
#include "stack.h"

void drumroll() {
    for (int i = 0; i < 3; i++) {
        cout << '.' << flush;
        this_thread::sleep_for(chrono::milliseconds(25));
    }
    cout << ' ';
}

Card reveal(Stack& pile, const char* intro) {
    Card card;
    pile.top(card);
    pile.pop();
    cout << intro;
    drumroll();
    card.write_card();
    cout << "!\n";
    return card;
}

void pickUp(Stack& won, Stack& hand) {
    const int count = won.size();
    for (int i = 1; i <= count; i++) {
        Card card;
        won.top(card);
        won.pop();
        hand.push(card);
        cout << "  (" << i << "/" << count << ") ";
        card.write_card();
        cout << '\n';
    }
}

bool brave() {
    char c;
    cout << "\nAre you ready for the next battle? (y/n) ";
    while (cin >> c) {
        if (c == 'y' || c == 'Y') return true;
        if (c == 'n' || c == 'N') return false;
        cout << "Just y or n, please: ";
    }
    return false;
}

int main() {
    Deck deck;
    Stack hand, won, rivalHand, rivalWon, graveyard;
    cout << "Shuffling";
    deck.shuffle();
    drumroll();
    cout << "done.\nHow big should each hand be? ";
    int size{};
    cin >> size;
    while (cin && !(1 <= size && size <= 26)) {
        cout << "Hmm, it has to be between 1 and 26. How big? ";
        cin >> size;
    }
    for (int i = 0; i != size; i++) {
        rivalHand.push(deck.dealCard());
        hand.push(deck.dealCard());
    }
    while (!hand.empty() && !rivalHand.empty() && brave()) {
        auto yours = reveal(hand, "You turn over");
        auto theirs = reveal(rivalHand, "The computer turns over");
        if (yours.get_value() < theirs.get_value()) {
            cout << "Ouch. That one goes to the computer.\n";
            rivalWon.push(theirs);
            rivalWon.push(yours);
        } else if (yours.get_value() > theirs.get_value()) {
            cout << "Nice! That one goes to you.\n";
            won.push(yours);
            won.push(theirs);
        } else {
            cout << "Whoa, a tie! Nobody gets those.\n";
            graveyard.push(yours);
            graveyard.push(theirs);
        }
        if (rivalHand.empty() && !rivalWon.empty()) {
            cout << "The computer picks up its win pile:\n";
            pickUp(rivalWon, rivalHand);
        }
        if (hand.empty() && !won.empty()) {
            cout << "You pick up your win pile:\n";
            pickUp(won, hand);
        }
    }
    int a = hand.size() + won.size(), b = rivalHand.size() + rivalWon.size();
    cout << "\nYou finished with " << a << " cards to the computer's " << b << " (" << graveyard.size() << " lost to ties).\n";
    cout << "And the winner is";
    drumroll();
    cout << (a > b ? "YOU!" : b > a ? "the computer!" : "no one, it's a draw!") << endl;
}
