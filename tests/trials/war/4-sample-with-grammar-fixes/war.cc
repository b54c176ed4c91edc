// war.cc, Student, CSCI 132 A2
// Same as the handout but says "an Eight" and "1 card".
#include <string>
#include "stack.h"

void announce(const string& owner, const Card& c);
string cards(int n);
bool stillIn(Stack& draw, Stack& win, bool human);

int main() {
    Deck deck;
    cout << "Shuffling cards...\n";
    deck.shuffle();
    int n = 0;
    bool valid = false;
    cout << "How many cards in each hand (no more than 26)? ";
    while (!valid && cin >> n) {
        if (n > 26) cout << "That's too many cards. Please enter a number less than 27: ";
        else if (n < 1) cout << "Please enter a number greater than zero: ";
        else valid = true;
    }
    if (!valid) return 1;
    cout << "\nDealing " << cards(n) << " each...\n\n";
    Stack hd, hw, cd, cw, tp;
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); hd.push(deck.dealCard()); }
    string verb = "begin playing", reply;
    bool active = true;
    while (active) {
        cout << "Do you want to " << verb << " (y/n)? ";
        verb = "continue";
        active = cin >> reply && (reply[0] == 'y' || reply[0] == 'Y');
        cout << '\n';
        if (active) {
            Card h, c;
            hd.top(h); hd.pop(); cd.top(c); cd.pop();
            announce("Your", h); announce("The computer's", c);
            if (h.get_value() == c.get_value()) { cout << "This round is a tie.\n\n"; tp.push(c); tp.push(h); }
            else if (h.get_value() > c.get_value()) { cout << "You win this round.\n\n"; hw.push(h); hw.push(c); }
            else { cout << "The computer wins this round.\n\n"; cw.push(c); cw.push(h); }
            bool compIn = stillIn(cd, cw, false);
            active = stillIn(hd, hw, true) && compIn;
        }
    }
    int h = hd.size() + hw.size(), c = cd.size() + cw.size();
    cout << "You have " << cards(h) << ".\nThe computer has " << cards(c) << ".\nThe tie pile has " << cards(tp.size()) << ".\n";
    cout << (h > c ? "You win!" : h < c ? "The computer wins!" : "It's a tie!") << '\n';
}
// Post: card printed with the right article
void announce(const string& owner, const Card& c) {
    cout << owner << " card is " << (c.get_value() == Ace || c.get_value() == Eight ? "an " : "a ");
    c.write_card();
    cout << ".\n";
}
// Post: returns the count in words
string cards(int n) { return n == 0 ? "no cards" : n == 1 ? "1 card" : to_string(n) + " cards"; }
// Post: draw refilled if needed; false if there was nothing to refill it with
bool stillIn(Stack& draw, Stack& win, bool human) {
    if (!draw.empty()) return true;
    if (win.empty()) { cout << (human ? "You are" : "The computer is") << " out of cards.\n"; return false; }
    cout << "Moving " << (human ? "your" : "the computer's") << " win pile to the draw pile.\n";
    for (Card c; win.top(c) == success; win.pop()) { draw.push(c); cout << "\tMoving the "; c.write_card(); cout << ".\n"; }
    return true;
}
