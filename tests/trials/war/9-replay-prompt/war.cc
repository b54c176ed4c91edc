// Student, Assignment 2. Extra: you can play more than one game.
#include <cctype>
#include "stack.h"
#include "card.h"

bool yes(const char *q) {
    char c = 'n';
    cout << q << " (y/n)? ";
    cin >> c;
    return tolower(c) == 'y';
}
void refill(Stack &draw, Stack &win, const char *owner) {
    if (draw.empty() && !win.empty()) {
        cout << "Moving " << owner << " win pile to draw pile.\n";
        do {
            Card c; win.top(c); draw.push(c); win.pop();
            cout << "Moving "; c.write_card(); cout << "\n";
        } while (!win.empty());
    }
}
void oneGame() {
    Deck deck; Stack uD, uW, cD, cW, tie;
    cout << "Shuffling cards.\n"; deck.shuffle();
    int size = 0;
    cout << "How many cards in each hand (not more than 26)? ";
    while (size < 1 || size > 26) {
        if (!(cin >> size)) return;
        if (size < 1 || size > 26) cout << "Please enter a number from 1 to 26: ";
    }
    while (uD.size() < size) { cD.push(deck.dealCard()); uD.push(deck.dealCard()); }
    bool playing = yes("Do you want to begin playing");
    while (playing) {
        Card u, c;
        uD.top(u); cD.top(c); uD.pop(); cD.pop();
        cout << "\nYour card is a "; u.write_card();
        cout << "\nThe computer's card is a "; c.write_card();
        if (c.get_value() > u.get_value()) { cW.push(c); cW.push(u); cout << "\nComputer wins this round.\n"; }
        else if (c.get_value() < u.get_value()) { uW.push(u); uW.push(c); cout << "\nYou win this round.\n"; }
        else { tie.push(c); tie.push(u); cout << "\nThis round is a tie.\n"; }
        refill(cD, cW, "computer's");
        refill(uD, uW, "your");
        playing = !cD.empty() && !uD.empty() && yes("Do you want to continue");
    }
    int diff = uD.size() + uW.size() - cD.size() - cW.size();
    cout << "You have " << uD.size() + uW.size() << " cards.\nThe computer has " << cD.size() + cW.size()
         << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
    cout << (diff > 0 ? "You win!\n" : diff < 0 ? "You lose!\n" : "Nobody wins.\n");
}
int main() {
    do oneGame(); while (yes("\nWould you like to play a new game"));
    cout << "Thanks for playing!\n";
}
