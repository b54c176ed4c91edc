// File: war.cc   Author: Student   Section 02   Feb 12, 2014   Assignment 2
// Follows the sample output, but fixes "a Eight" and "1 cards".
#include <string>
#include "stack.h"
#include "card.h"

struct Table { Stack userDraw, userWin, compDraw, compWin, tie; };
Card reveal(Stack &pile, string intro);
void playRound(Table &t);
void movePile(Stack &win, Stack &draw, string whose);
string plural(int n);

int main() {
    Table t;
    Deck deck;
    int n;
    char response;
    cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
    deck.shuffle();
    while (cin >> n && (n <= 0 || n >= 27))
        cout << (n <= 0 ? "Please enter a number greater than zero: " : "That's too many cards. Please enter a number less than 27: ");
    cout << "\nDealing cards.\n";
    for (int i = 0; i < n; i++) {
        t.compDraw.push(deck.dealCard());
        t.userDraw.push(deck.dealCard());
    }
    cout << "\nDo you want to begin playing (y/n)? ";
    bool gameOver = false;
    while (!gameOver && cin >> response && response == 'y') {
        playRound(t);
        movePile(t.compWin, t.compDraw, "computer's");
        movePile(t.userWin, t.userDraw, "your");
        if (t.compDraw.empty()) cout << "Computer has no cards left.\n";
        if (t.userDraw.empty()) cout << "You have no cards left.\n";
        gameOver = t.compDraw.empty() || t.userDraw.empty();
        if (!gameOver) cout << "Do you want to continue (y/n)? ";
    }
    int user = t.userDraw.size() + t.userWin.size(), comp = t.compDraw.size() + t.compWin.size();
    cout << "\nYou have " << plural(user) << ".\nThe computer has " << plural(comp)
         << ".\nThere are " << plural(t.tie.size()) << " in the tie pile.\n";
    cout << (user > comp ? "You win!\n" : user < comp ? "The computer wins!\n" : "It's a tie!\n");
}

// Pre: pile not empty. Post: top card is printed, removed and returned.
Card reveal(Stack &pile, string intro) {
    Card c;
    if (pile.top(c) == underflow || pile.pop() == underflow) cout << "Error: empty pile\n";
    cout << intro << (c.get_value() == Ace || c.get_value() == Eight ? " is an " : " is a ");
    c.write_card();
    return c;
}

// Pre: both draw piles have cards. Post: one round was played.
void playRound(Table &t) {
    Card u = reveal(t.userDraw, "\nYour card");
    Card c = reveal(t.compDraw, "\nThe computer's card");
    if (c.get_value() > u.get_value()) { t.compWin.push(c); t.compWin.push(u); cout << "\nComputer wins this round.\n\n"; }
    else if (c.get_value() < u.get_value()) { t.userWin.push(u); t.userWin.push(c); cout << "\nYou win this round.\n\n"; }
    else { t.tie.push(c); t.tie.push(u); cout << "\nThis round is a tie.\n\n"; }
}

// Post: if draw was empty it now has the cards of win, reversed.
void movePile(Stack &win, Stack &draw, string whose) {
    if (win.empty() || !draw.empty()) return;
    cout << "Moving " << whose << " win pile to draw pile.\n";
    for (Card c; win.top(c) == success; win.pop()) { draw.push(c); cout << "Moving "; c.write_card(); cout << "\n"; }
}

string plural(int n) { return to_string(n) + (n == 1 ? " card" : " cards"); }
