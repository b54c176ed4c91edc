// Name: Student
// Plays the card game War.
#include "card.h"
#include "stack.h"
const int MAX_CARDS = 26;
bool validSize(int n) { return n > 0 && n < MAX_CARDS; }
Card drawCard(Stack &s) { Card c; if (s.top(c) == success) s.pop(); return c; }
bool canPlay(Stack &draw, Stack &win, const char *whose) {
    if (draw.empty() && !win.empty()) {
        cout << "Turning over " << whose << " win pile...\n";
        while (!win.empty()) { Card c = drawCard(win); draw.push(c); cout << " - "; c.write_card(); cout << "\n"; }
    }
    return !draw.empty();
}
int main() {
    Deck deck; Stack uDraw, uWin, cDraw, cWin, ties; int n;
    deck.shuffle();
    cout << "The deck is shuffled. How many cards each (up to 26)? "; cin >> n;
    while (!validSize(n) && cin) { cout << "That is not a valid hand size. Try again: "; cin >> n; }
    for (int i = 0; i < n; i++) { cDraw.push(deck.dealCard()); uDraw.push(deck.dealCard()); }
    bool keepGoing = true;
    while (keepGoing) {
        char ans = 'n'; cout << "Play the next card (y/n)? "; cin >> ans;
        keepGoing = ans == 'y';
        if (keepGoing) {
            Card u = drawCard(uDraw), c = drawCard(cDraw);
            cout << "You played the "; u.write_card(); cout << ".\nThe computer played the "; c.write_card(); cout << ".\n";
            if (u.get_value() > c.get_value()) { uWin.push(u); uWin.push(c); cout << "You won the battle.\n"; }
            else if (u.get_value() < c.get_value()) { cWin.push(c); cWin.push(u); cout << "The computer won the battle.\n"; }
            else { ties.push(u); ties.push(c); cout << "The battle was a tie.\n"; }
            if (!canPlay(cDraw, cWin, "the computer's")) keepGoing = false;
            if (!canPlay(uDraw, uWin, "your")) keepGoing = false;
        }
    }
    int u = uDraw.size() + uWin.size(), c = cDraw.size() + cWin.size();
    cout << "Final count: you " << u << ", computer " << c << ", tie pile " << ties.size() << ".\n"
         << (u > c ? "You won the war!" : u < c ? "The computer won the war." : "The war was a tie.") << endl;
}
