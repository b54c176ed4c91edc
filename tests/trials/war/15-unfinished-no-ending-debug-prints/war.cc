#include "stack.h"
Stack uDraw, uWin, cDraw, cWin, tiePile;
void endGame() {
    // still need to count cards and say who won
    cout << "Game over." << endl;
}
void flip(Stack &w, Stack &d) {
    Card c;
    while (w.top(c) == success) { d.push(c); w.pop(); }
    cout << "DEBUG flipped, size=" << d.size() << endl;
}
int main() {
    Deck deck; int n; char c;
    deck.shuffle();
    cout << "How many cards? "; cin >> n; // add error check later
    for (int i = 0; i < n; i++) { cDraw.push(deck.dealCard()); uDraw.push(deck.dealCard()); }
    cout << "Continue (y/n)? ";
    while (cin >> c && c == 'y') {
        Card u, k;
        uDraw.top(u); uDraw.pop(); cDraw.top(k); cDraw.pop();
        cout << "Your card is a "; u.write_card(); cout << endl << "The computer's card is a "; k.write_card(); cout << endl;
        cout << "DEBUG " << u.get_value() << " " << k.get_value() << endl;
        if (u.get_value() > k.get_value()) { uWin.push(u); uWin.push(k); cout << "You win this round." << endl; }
        else if (u.get_value() < k.get_value()) { cWin.push(k); cWin.push(u); cout << "Computer wins this round" << endl; }
        else { tiePile.push(u); tiePile.push(k); cout << "Tie" << endl; }
        if (cDraw.empty()) flip(cWin, cDraw);
        if (uDraw.empty()) flip(uWin, uDraw);
        cout << "Continue (y/n)? ";
    }
    endGame();
}
