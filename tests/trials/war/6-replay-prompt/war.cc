// Student / CSCI 132 / Assignment 2
// War. Extra: you can play as many games as you like.
#include "stack.h"
#include "card.h"
#include <string>

// Post: true when the answer starts with y
bool confirm(string q) {
    string s;
    cout << q << " (y/n) ";
    return (cin >> s) && (s[0] == 'y' || s[0] == 'Y');
}

// Post: top of from is now top of to, and is printed
void shift(Stack &from, Stack &to) {
    Card c;
    from.top(c);
    from.pop();
    to.push(c);
    cout << "\tTransferring ";
    c.write_card();
    cout << '\n';
}

// Post: one whole game has been played
void oneGame() {
    Stack hd, hw, cd, cw, tied;
    Deck deck;
    deck.shuffle();
    cout << "New game! Deck shuffled.\nNumber of cards each? ";
    int count;
    while (cin >> count && (count > 26 || count <= 0))
        cout << "It has to be 1-26. Number of cards each? ";
    for (int k = 0; k < count; ++k) {
        cd.push(deck.dealCard());
        hd.push(deck.dealCard());
    }
    while (!hd.empty() && !cd.empty() && confirm("Flip a card?")) {
        Card h, c;
        hd.top(h); hd.pop();
        cd.top(c); cd.pop();
        cout << "You flipped the "; h.write_card();
        cout << " and the computer flipped the "; c.write_card();
        cout << ".\n";
        int gap = h.get_value() - c.get_value();
        if (gap > 0) { hw.push(h); hw.push(c); cout << "You take both cards.\n"; }
        else if (gap < 0) { cw.push(c); cw.push(h); cout << "The computer takes both cards.\n"; }
        else { tied.push(h); tied.push(c); cout << "Same value, so both are discarded.\n"; }
        if (cd.empty() && !cw.empty()) {
            cout << "Refilling the computer's draw pile\n";
            while (!cw.empty()) shift(cw, cd);
        }
        if (hd.empty() && !hw.empty()) {
            cout << "Refilling your draw pile\n";
            while (!hw.empty()) shift(hw, hd);
        }
    }
    int mine = hd.size() + hw.size(), its = cd.size() + cw.size();
    cout << "\nYour cards: " << mine << "\nComputer's cards: " << its << "\nDiscarded: " << tied.size() << '\n';
    if (mine == its) cout << "This game was a draw.\n";
    else if (mine > its) cout << "You beat the computer!\n";
    else cout << "The computer beat you!\n";
}

int main() {
    do oneGame(); while (confirm("\nWould you like to play again?"));
    cout << "Thanks for playing.\n";
}
