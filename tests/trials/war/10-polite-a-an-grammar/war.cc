// Student, Assignment 2. Like the sample, but fixes "a Eight" and "1 cards".
#include "stack.h"
void announce(const char *who, Card c) {
    cout << who << " card is " << (c.get_value() == Ace || c.get_value() == Eight ? "an " : "a ");
    c.write_card(); cout << ".\n";
}
void amount(int n) { if (n == 0) cout << "no cards"; else cout << n << (n == 1 ? " card" : " cards"); }
void pickUp(Stack &win, Stack &draw, const char *whose) {
    if (win.empty() || !draw.empty()) return;
    cout << "Moving " << whose << " win pile to the draw pile.\n";
    for (Card c; win.top(c) == success; win.pop()) { draw.push(c); cout << "    Moving the "; c.write_card(); cout << ".\n"; }
}
bool agreed(const char *verb) {
    char c;
    cout << "Would you like to " << verb << " (y/n)? ";
    while (cin >> c && c != 'y' && c != 'n') cout << "Please answer y or n: ";
    return cin && c == 'y';
}
int main() {
    Deck deck; Stack ud, uw, cd, cw, ties; int n;
    cout << "Shuffling the cards.\nHow many cards in each hand (at most 26)? "; deck.shuffle();
    while (cin >> n && (n < 1 || n > 26)) cout << "Sorry, please choose from 1 to 26: ";
    while (ud.size() < n) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    for (bool go = agreed("begin"); go; go = !ud.empty() && !cd.empty() && agreed("continue")) {
        Card u, c; ud.top(u); ud.pop(); cd.top(c); cd.pop();
        announce("Your", u); announce("The computer's", c);
        if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "Well done, you win this round!\n"; }
        else if (u.get_value() < c.get_value()) { cw.push(c); cw.push(u); cout << "Sorry, you didn't win this round; the computer did.\n"; }
        else { ties.push(u); ties.push(c); cout << "This round is a tie.\n"; }
        pickUp(cw, cd, "the computer's"); pickUp(uw, ud, "your");
    }
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "You have "; amount(u); cout << ".\nThe computer has "; amount(c); cout << ".\nThe tie pile has "; amount(ties.size()); cout << ".\n";
    cout << (u > c ? "You win!" : u < c ? "The computer wins." : "The game is a tie.") << " Thank you for playing.\n";
}
