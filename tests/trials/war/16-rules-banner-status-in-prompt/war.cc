#include "stack.h"
#include "card.h"
ostream &operator<<(ostream &o, const Card &c) { c.write_card(); return o; }
bool operator<(const Card &a, const Card &b) { return a.get_value() < b.get_value(); }

void instructions() {
    cout << "RULES\n"
         << " 1. If your card is higher, you win the round.\n"
         << " 2. If it is lower, the computer wins the round.\n"
         << " 3. A tie sends both cards to the tie pile.\n"
         << " 4. Ace is low and King is high. Run out of cards and you lose!\n\n";
}
int main() {
    instructions();
    Deck deck; deck.shuffle();
    Stack yd, yw, cd, cw, tp;
    int q;
    cout << "Size of each hand: "; cin >> q;
    while (q < 1 || q > 26) { cout << "There are only 52 cards and you need at least 1. Size of each hand: "; cin >> q; }
    for (int i = 0; i < q; i++) { cd.push(deck.dealCard()); yd.push(deck.dealCard()); }
    bool end = false;
    while (!end) {
        cout << "[you " << yd.size() + yw.size() << " / computer " << cd.size() + cw.size() << "] Turn over a card? (y/n) ";
        char k; cin >> k;
        end = (k != 'y' && k != 'Y');
        if (!end) {
            Card y, c;
            yd.top(y); cd.top(c); yd.pop(); cd.pop();
            cout << "You put down the " << y << ", the computer puts down the " << c << ".\n";
            if (c < y) { yw.push(y); yw.push(c); cout << "Both cards go to your win pile.\n"; }
            else if (y < c) { cw.push(c); cw.push(y); cout << "Both cards go to the computer's win pile.\n"; }
            else { tp.push(y); tp.push(c); cout << "Both cards go to the tie pile.\n"; }
            if (cd.empty()) while (cw.top(c) == success) { cout << "Computer picks up " << c << "\n"; cd.push(c); cw.pop(); }
            if (yd.empty()) while (yw.top(y) == success) { cout << "You pick up " << y << "\n"; yd.push(y); yw.pop(); }
            end = yd.empty() || cd.empty();
        }
    }
    int Y = yd.size() + yw.size(), C = cd.size() + cw.size();
    cout << "\nCards in tie pile = " << tp.size() << "\nCards for computer = " << C << "\nCards for you = " << Y << "\n";
    if (Y == C) cout << "And the winner is... no one, it's even.\n";
    else cout << "And the winner is... " << (Y > C ? "you" : "the computer") << "!\n";
    cout << "Thanks for playing.\n";
}
