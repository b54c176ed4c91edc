// war.cc by A. Student
#include <string>
#include "stack.h"

struct Side { Stack draw, win; };

int count(Side &s) { return s.draw.size() + s.win.size(); }

void refill(Side &s, string owner) {
    if (s.draw.empty() && !s.win.empty()) {
        cout << "Moving " << owner << " win pile to the draw pile" << endl;
        while (!s.win.empty()) {
            Card c;
            s.win.top(c);
            s.win.pop();
            s.draw.push(c);
            cout << "Moving ";
            c.write_card();
            cout << endl;
        }
    }
}

int main() {
    Side user, comp;
    Stack tiePile;
    Deck deck;
    deck.shuffle();
    int n;
    cout << "Enter the number of cards per hand (1 - 26): ";
    cin >> n;
    while (n < 1 || n > 26) {
        cout << "Out of range. Enter again: ";
        cin >> n;
    }
    for (int i = 0; i < n; i++) {
        comp.draw.push(deck.dealCard());
        user.draw.push(deck.dealCard());
    }
    char c;
    cout << "Ready to play (y/n)? ";
    cin >> c;
    while (c == 'y' && count(user) > 0 && count(comp) > 0) {
        Card u, k;
        user.draw.top(u);
        user.draw.pop();
        comp.draw.top(k);
        comp.draw.pop();
        cout << "You play the ";
        u.write_card();
        cout << endl << "The computer plays the ";
        k.write_card();
        cout << endl;
        // that might have been the last card
        refill(comp, "the computer's");
        refill(user, "your");
        if (u.get_value() > k.get_value()) {
            user.win.push(u);
            user.win.push(k);
            cout << "You win this round!" << endl;
        } else if (u.get_value() < k.get_value()) {
            comp.win.push(k);
            comp.win.push(u);
            cout << "The computer wins this round!" << endl;
        } else {
            tiePile.push(u);
            tiePile.push(k);
            cout << "This round is a tie!" << endl;
        }
        // in case the win pile was empty before
        refill(comp, "the computer's");
        refill(user, "your");
        if (count(user) > 0 && count(comp) > 0) {
            cout << "Continue (y/n)? ";
            cin >> c;
        }
    }
    cout << "You have " << count(user) << " cards and the computer has " << count(comp) << " cards." << endl;
    cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
    if (count(user) > count(comp)) cout << "You are the winner!" << endl;
    else if (count(user) < count(comp)) cout << "The computer is the winner!" << endl;
    else cout << "It's a tie!" << endl;
    return 0;
}
