// Assignment 2 - War
#include "stack.h"
class War {
public:
    Stack ud, uw, cd, cw, tie;
    void flip(Stack &w, Stack &d) {
        cout << "Moving win pile to draw pile." << endl;
        for (Card c; !w.empty(); w.pop()) { w.top(c); d.push(c); cout << "Moving "; c.write_card(); cout << endl; }
    }
    void round() {
        Card u, c;
        ud.top(u); ud.pop(); cd.top(c); cd.pop();
        cout << "Your card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "You win this round.\n"; }
        else if (c.get_value() > u.get_value()) { cw.push(c); cw.push(u); cout << "Computer wins this round.\n"; }
        else { tie.push(u); tie.push(c); cout << "This round is a tie.\n"; }
        if (cd.empty() && !cw.empty()) flip(cw, cd);
        if (ud.empty() && !uw.empty()) flip(uw, ud);
    }
} game;
int main() {
    Deck d; int n; char ans; bool quit = false;
    d.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> n;
    while (n > 26 || n < 0) { cout << "Please enter another number: "; cin >> n; }
    for (int i = 0; i < n; i++) { game.cd.push(d.dealCard()); game.ud.push(d.dealCard()); }
    while (!quit && !game.ud.empty() && !game.cd.empty()) {
        cout << "Do you want to continue (y/n)? ";
        cin >> ans;
        if (ans = 'y') game.round();
        else quit = true;
    }
    int u = game.ud.size() + game.uw.size(), c = game.cd.size() + game.cw.size();
    cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << game.tie.size() << " cards in the tie pile.\n";
    if (u > c) cout << "You win!\n"; else if (c > u) cout << "Computer wins!\n"; else cout << "Tie!\n";
}
