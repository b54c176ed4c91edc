// war.cc -- Student -- CSCI 132 HW2
// Same as the sample runs, except it says "an Eight" and "1 card".
#include <string>
#include "stack.h"

struct Table { Stack user_draw, user_win, comp_draw, comp_win, ties; };

// Post: returns "1 card" or "n cards"
string cards(int n) { return to_string(n) + (n == 1 ? " card" : " cards"); }

// Post: top card of pile is removed, announced and returned
Card turn_up(Stack &pile, const string &owner) {
    Card c;
    if (pile.top(c) != success || pile.pop() != success) {
        cerr << "Tried to draw from an empty pile" << endl;
        exit(1);
    }
    cout << owner << " card is " << (c.get_value() == Ace || c.get_value() == Eight ? "an " : "a ");
    c.write_card();
    cout << endl;
    return c;
}

// Post: if draw was empty, win has been turned over onto it
void replenish(Stack &draw, Stack &win, const string &owner) {
    if (draw.size() || !win.size()) return;
    cout << "Moving " << owner << " win pile to draw pile." << endl;
    Card c;
    while (win.top(c) == success && draw.push(c) == success) {
        win.pop();
        cout << "\tMoving ";
        c.write_card();
        cout << endl;
    }
}

// Post: true for yes, false for no
bool confirm(const string &verb) {
    string word;
    do {
        cout << "Do you want to " << verb << " (y/n)? ";
        if (!(cin >> word)) return false;
    } while (tolower(word[0]) != 'y' && tolower(word[0]) != 'n');
    cout << endl;
    return tolower(word[0]) == 'y';
}

// Post: one round has been played; returns whether both can go on
bool battle(Table &t) {
    Card u = turn_up(t.user_draw, "Your"), c = turn_up(t.comp_draw, "The computer's");
    Stack *prize = &t.ties;
    const char *news = "This round is a tie.";
    if (u.get_value() > c.get_value()) { prize = &t.user_win; news = "You win this round."; }
    if (u.get_value() < c.get_value()) { prize = &t.comp_win; news = "Computer wins this round."; swap(u, c); }
    prize->push(u);
    prize->push(c);
    cout << news << "\n\n";
    replenish(t.comp_draw, t.comp_win, "computer's");
    replenish(t.user_draw, t.user_win, "your");
    return !t.user_draw.empty() && !t.comp_draw.empty();
}

int main() {
    Table t;
    Deck deck;
    cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
    deck.shuffle();
    int n = 0;
    bool ok = false;
    while (!ok && cin >> n) {
        if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else if (n <= 0) cout << "Please enter a number greater than zero: ";
        else ok = true;
    }
    if (!ok) return 1;
    cout << "\nDealing cards.\n\n";
    for (; n; n--) { t.comp_draw.push(deck.dealCard()); t.user_draw.push(deck.dealCard()); }
    bool more = confirm("begin playing");
    while (more) more = battle(t) && confirm("continue");

    int u = t.user_draw.size() + t.user_win.size(), c = t.comp_draw.size() + t.comp_win.size();
    if (c == 0) cout << "Computer has no cards left.\n";
    if (u == 0) cout << "You have no cards left.\n";
    cout << "You have " << cards(u) << ".\nThe computer has " << cards(c) << ".\nThere are "
         << cards(t.ties.size()) << " in the tie pile.\n"
         << (u == c ? "It's a draw!" : u > c ? "You win!" : "Computer wins!") << endl;
}
