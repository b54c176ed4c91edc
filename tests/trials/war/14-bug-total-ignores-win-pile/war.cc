#include "stack.h"
#include "card.h"
void restock(Stack &draw, Stack &win) {
    Card temp;
    while (!win.empty()) { win.top(temp); draw.push(temp); win.pop(); cout << "Restocking with "; temp.write_card(); cout << "\n"; }
}
void results(int user, int computer, int ties) {
    cout << "--- Results ---\nThe computer holds " << computer << " cards\nYou hold " << user << " cards\nThe tie pile holds " << ties << " cards\n";
    if (user > computer) cout << "You won the war!\n";
    else if (user < computer) cout << "The computer won the war!\n";
    else cout << "The war is a draw!\n";
}
int main() {
    Deck deck; Stack uDraw, uWin, cDraw, cWin, ties; int hand;
    deck.shuffle();
    do { cout << "Choose a hand size up to 26: "; cin >> hand; } while (hand <= 0 || hand >= 27);
    for (int i = 0; i < hand; i++) { cDraw.push(deck.dealCard()); uDraw.push(deck.dealCard()); }
    bool flag = true;
    while (flag) {
        char in = 'n'; cout << "Draw? (y/n): "; cin >> in;
        if (in == 'y') {
            Card u, c; uDraw.top(u); uDraw.pop(); cDraw.top(c); cDraw.pop();
            cout << "You played "; u.write_card(); cout << "\nThe computer played "; c.write_card(); cout << "\n";
            if (u.get_value() == c.get_value()) { ties.push(u); ties.push(c); cout << "Tie round\n"; }
            else if (u.get_value() > c.get_value()) { uWin.push(u); uWin.push(c); cout << "You take the round\n"; }
            else { cWin.push(c); cWin.push(u); cout << "The computer takes the round\n"; }
            if (cDraw.empty()) restock(cDraw, cWin);
            if (uDraw.empty()) restock(uDraw, uWin);
            flag = !(cDraw.empty() || uDraw.empty());
        } else flag = false;
    }
    results(uDraw.size(), cDraw.size(), ties.size());
}
