// war.cc, A. Student, Assignment 2
#include "stack.h"
#include "card.h"

// Post: one round has been played
void oneRound(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack ties) {
    Card u, c;
    ud.top(u); ud.pop();
    cd.top(c); cd.pop();
    cout << "\nYour card is a "; u.write_card();
    cout << "\nThe computer's card is a "; c.write_card();
    if (u.get_value() > c.get_value()) {
        cout << "\nYou win this round.\n";
        uw.push(u); uw.push(c);
    } else if (u.get_value() < c.get_value()) {
        cout << "\nComputer wins this round.\n";
        cw.push(c); cw.push(u);
    } else {
        cout << "\nThis round is a tie.\n";
        ties.push(u); ties.push(c);
    }
}

// Post: win pile is turned over
void turn(Stack &w, Stack &d) {
    Card c;
    while (!w.empty()) {
        w.top(c); w.pop(); d.push(c);
        cout << "Moving "; c.write_card(); cout << endl;
    }
}

int main() {
    Deck deck;
    Stack ud, uw, cd, cw, ties;
    int n;
    char a;
    cout << "Shuffling cards.\n";
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || n > 26) {
        cout << "Please enter a number between 1 and 26: ";
        cin >> n;
    }
    cout << "Dealing cards.\n";
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> a;
    while (a == 'y') {
        oneRound(ud, uw, cd, cw, ties);
        if (cd.empty()) { cout << "Moving computer's win pile to draw pile.\n"; turn(cw, cd); }
        if (ud.empty()) { cout << "Moving your win pile to draw pile.\n"; turn(uw, ud); }
        if (cd.empty() || ud.empty()) a = 'n';
        else { cout << "Do you want to continue (y/n)? "; cin >> a; }
    }
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\n";
    cout << "There are " << ties.size() << " cards in the tie pile.\n";
    if (u > c) cout << "You win!\n";
    else if (c > u) cout << "Computer wins!\n";
    else cout << "It's a tie!\n";
}
