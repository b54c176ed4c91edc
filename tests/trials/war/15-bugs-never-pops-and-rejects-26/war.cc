#include "stack.h"
Card look(Stack s) { Card c; s.top(c); s.pop(); return c; }
void turn(Stack &w, Stack &d) { Card c; while (w.top(c) == success) { w.pop(); d.push(c); cout << "Moving "; c.write_card(); cout << endl; } }
int main() {
    Stack userDraw, userWin, compDraw, compWin, ties; Deck deck; int n; char c = 'n';
    deck.shuffle();
    cout << "How many cards would you like in each hand? "; cin >> n;
    while (n >= 26 || n <= 0) { cout << "Not a valid amount, try again: "; cin >> n; }
    for (int i = 0; i < n; i++) { compDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
    cout << "Would you like to play (y/n)? "; cin >> c;
    while (c == 'y' && !userDraw.empty() && !compDraw.empty()) {
        Card u = look(userDraw), k = look(compDraw);
        cout << "Your card is "; u.write_card(); cout << endl << "Computer's card is "; k.write_card(); cout << endl;
        if (u.get_value() > k.get_value()) { userWin.push(u); userWin.push(k); cout << "You win this round!" << endl; }
        else if (u.get_value() < k.get_value()) { compWin.push(k); compWin.push(u); cout << "Computer wins this round!" << endl; }
        else { ties.push(u); ties.push(k); cout << "It's a tie!" << endl; }
        if (compDraw.empty()) turn(compWin, compDraw);
        if (userDraw.empty()) turn(userWin, userDraw);
        cout << "Would you like to keep playing (y/n)? "; cin >> c;
    }
    int a = userDraw.size() + userWin.size(), b = compDraw.size() + compWin.size();
    cout << "You have " << a << " cards. Computer has " << b << " cards." << endl;
    cout << (a > b ? "You win!" : a < b ? "Computer wins!" : "Tie game!") << endl;
}
