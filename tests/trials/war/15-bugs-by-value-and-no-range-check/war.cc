#include "stack.h"
void moveCards(Stack win, Stack &draw) {
    Card c;
    while (!win.empty()) { win.top(c); win.pop(); draw.push(c); cout << "Moving "; c.write_card(); cout << endl; }
}
int main() {
    Deck deck; Stack ud, uw, cd, cw, t; int n; char a;
    cout << "Shuffling cards." << endl; deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> n;
    cout << "Dealing cards." << endl;
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    cout << "Do you want to begin playing (y/n)? "; cin >> a;
    while (a == 'y') {
        Card u, c;
        ud.top(u); ud.pop(); cd.top(c); cd.pop();
        cout << "Your card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card();
        if (u.get_value() > c.get_value()) { cout << "\nYou win this round.\n"; uw.push(u); uw.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "\nComputer wins this round\n"; cw.push(c); cw.push(u); }
        else { cout << "\nThis round is a tie.\n"; t.push(u); t.push(c); }
        if (cd.empty()) { cout << "Moving computer's win pile to draw pile.\n"; moveCards(cw, cd); }
        if (ud.empty()) { cout << "Moving your win pile to draw pile.\n"; moveCards(uw, ud); }
        if (ud.empty() || cd.empty()) break;
        cout << "Do you want to continue (y/n)? "; cin >> a;
    }
    int x = ud.size() + uw.size(), y = cd.size() + cw.size();
    cout << "You have " << x << " cards.\nThe computer has " << y << " cards.\nThere are " << t.size() << " cards in the tie pile.\n";
    cout << (x > y ? "You win!" : x < y ? "Computer wins!" : "Tie!") << endl;
}
