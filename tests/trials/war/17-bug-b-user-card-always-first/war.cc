#include "card.h"
#include "stack.h"
void capture(Stack &pile, const Card &userCard, const Card &compCard) { pile.push(userCard); pile.push(compCard); }
void moveAll(Stack &src, Stack &dst) {
    Card c;
    if (src.top(c) != success) return;
    src.pop(); dst.push(c);
    cout << "   moving "; c.write_card(); cout << endl;
    moveAll(src, dst);
}
int main() {
    Stack userDraw, userWin, compDraw, compWin, tiePile;
    Deck deck; deck.shuffle();
    int hand = 0, turn = 0;
    cout << "Let's play War! Enter cards per hand: ";
    while (cin >> hand && (hand < 1 || hand > 26)) cout << "Oops! Only 1-26 works: ";
    for (int i = 0; i < hand; i++) { compDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
    bool finished = false;
    do {
        char ans = 'n';
        cout << "Turn " << ++turn << " - continue (y/n)? "; cin >> ans;
        if (ans == 'y') {
            Card u, c;
            userDraw.top(u); userDraw.pop(); compDraw.top(c); compDraw.pop();
            cout << "You -> "; u.write_card(); cout << endl << "Computer -> "; c.write_card(); cout << endl;
            if (u.get_value() > c.get_value()) { capture(userWin, u, c); cout << "You win this turn!" << endl; }
            else if (u.get_value() < c.get_value()) { capture(compWin, u, c); cout << "Computer wins this turn!" << endl; }
            else { capture(tiePile, u, c); cout << "This turn is a tie!" << endl; }
            if (compDraw.empty() && !compWin.empty()) { cout << "Computer turns its pile over" << endl; moveAll(compWin, compDraw); }
            if (userDraw.empty() && !userWin.empty()) { cout << "You turn your pile over" << endl; moveAll(userWin, userDraw); }
        }
        finished = ans != 'y' || userDraw.empty() || compDraw.empty();
    } while (!finished);
    int u = userDraw.size() + userWin.size(), c = compDraw.size() + compWin.size();
    cout << "Final: you have " << u << " cards, computer has " << c << " cards, " << tiePile.size() << " in the tie pile." << endl;
    if (u > c) cout << "You win overall!" << endl;
    if (u < c) cout << "Computer wins overall!" << endl;
    if (u == c) cout << "Overall it's a tie!" << endl;
}
