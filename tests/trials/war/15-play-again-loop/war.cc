#include "stack.h"
#include "card.h"
bool confirm(const char *q) { char c = 'n'; cout << q << " (y/n) "; cin >> c; return c == 'y' || c == 'Y'; }
void shift(Stack &src, Stack &dst) {
    Card c;
    while (src.top(c) == success && dst.push(c) == success) { src.pop(); cout << "  moved "; c.write_card(); cout << '\n'; }
}
void game() {
    Deck deck;
    Stack myD, myW, opD, opW, dead;
    deck.shuffle();
    int n;
    cout << "New game! How many cards apiece? ";
    cin >> n;
    while (n < 1 || 26 < n) { cout << "Choose between 1 and 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { opD.push(deck.dealCard()); myD.push(deck.dealCard()); }
    while (!myD.empty() && !opD.empty() && confirm("Draw a card?")) {
        Card m, o;
        myD.top(m); myD.pop(); opD.top(o); opD.pop();
        cout << "You got the "; m.write_card(); cout << ".\nYour opponent got the "; o.write_card(); cout << ".\n";
        if (m.get_value() < o.get_value()) { cout << "Your opponent wins the round.\n"; opW.push(o); opW.push(m); }
        else if (m.get_value() > o.get_value()) { cout << "You win the round.\n"; myW.push(m); myW.push(o); }
        else { cout << "Same value, so nobody wins the round.\n"; dead.push(m); dead.push(o); }
        if (opD.empty() && !opW.empty()) { cout << "Refilling your opponent's draw pile\n"; shift(opW, opD); }
        if (myD.empty() && !myW.empty()) { cout << "Refilling your draw pile\n"; shift(myW, myD); }
    }
    int m = myD.size() + myW.size(), o = opD.size() + opW.size();
    cout << "You have " << m << " cards, your opponent has " << o << " cards, and " << dead.size() << " are out of play.\n";
    if (m > o) cout << "You win!\n"; else if (o > m) cout << "Your opponent wins!\n"; else cout << "It's a draw!\n";
}
int main() {
    do game(); while (confirm("Start a whole new game?"));
    cout << "Thanks for playing.\n";
}
