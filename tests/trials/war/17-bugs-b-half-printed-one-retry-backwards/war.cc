#include "card.h"
#include "stack.h"
void moveCards(Stack &win, Stack &draw) {
    Stack shown = win;
    Card c;
    for (int i = 0; i < shown.size(); i++) { shown.top(c); shown.pop(); cout << "Moving "; c.write_card(); cout << "\n"; }
    while (win.top(c) == success) { draw.push(c); win.pop(); }
}
void announce(int computerCards, int userCards) {
    if (userCards > computerCards) cout << "\\o/ You win the game!\n";
    else if (userCards < computerCards) cout << "x_x The computer wins the game!\n";
    else cout << "-_- The game is a tie.\n";
}
int main() {
    Deck deck; Stack ud, uw, cd, cw, ties;
    deck.shuffle();
    int n = 0;
    cout << "Hi! How many cards each? "; cin >> n;
    if (n < 1 || n > 26) { cout << "Hmm, it has to be 1 to 26. How many? "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    char yn;
    while (!ud.empty() && !cd.empty() && cout << "Wanna play a round (y/n)? " && cin >> yn && yn == 'y') {
        Card u, c;
        ud.top(u); cd.top(c); ud.pop(); cd.pop();
        cout << "Your card is the "; u.write_card(); cout << "\nThe computer's card is the "; c.write_card(); cout << "\n";
        if (u.get_value() > c.get_value()) { cout << "Yay, you win the round!\n"; uw.push(u); uw.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "Boo, the computer wins the round!\n"; cw.push(c); cw.push(u); }
        else { cout << "Meh, a tie.\n"; ties.push(u); ties.push(c); }
        if (cd.empty()) moveCards(cw, cd);
        if (ud.empty()) moveCards(uw, ud);
    }
    int user = ud.size() + uw.size(), comp = cd.size() + cw.size();
    cout << "You have " << user << " cards.\nThe computer has " << comp << " cards.\nThe tie pile has " << ties.size() << " cards.\n";
    announce(user, comp);
}
