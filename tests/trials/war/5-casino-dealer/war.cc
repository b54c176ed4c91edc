// Casino War. Student. The computer is "the house".
#include "card.h"
#include "stack.h"

Stack piles[5];
enum { GUEST_DRAW, GUEST_WIN, HOUSE_DRAW, HOUSE_WIN, BURN };

Card off(int p) { Card c; piles[p].top(c); piles[p].pop(); return c; }
void onto(int p, Card a, Card b) { piles[p].push(a); piles[p].push(b); }
int chips(int p) { return piles[p].size() + piles[p + 1].size(); }

void reshoe(int p) {
    if (piles[p].size() != 0 || chips(p) == 0) return;
    cout << "Dealer: \"Turning over " << (p == HOUSE_DRAW ? "the house's" : "your") << " winnings.\"\n       ";
    while (piles[p + 1].size() != 0) {
        Card c = off(p + 1);
        piles[p].push(c);
        cout << " <"; c.write_card(); cout << ">";
    }
    cout << "\n";
}

// asks, plays a hand, and calls itself for the next one
void hand() {
    if (chips(GUEST_DRAW) == 0 || chips(HOUSE_DRAW) == 0) return;
    char nod = 'n';
    cout << "Dealer: \"Care for a hand?\" (y/n) ";
    cin >> nod;
    if (nod != 'y' && nod != 'Y') return;
    Card g = off(GUEST_DRAW), h = off(HOUSE_DRAW);
    cout << "Dealer: \""; g.write_card(); cout << " for you, "; h.write_card(); cout << " for the house. ";
    if (g.get_value() > h.get_value()) { onto(GUEST_WIN, g, h); cout << "Yours.\"\n"; }
    else if (g.get_value() < h.get_value()) { onto(HOUSE_WIN, h, g); cout << "House takes it.\"\n"; }
    else { onto(BURN, g, h); cout << "That's a push.\"\n"; }
    reshoe(HOUSE_DRAW);
    reshoe(GUEST_DRAW);
    hand();
}

int main() {
    Deck shoe;
    shoe.shuffle();
    int buyIn;
    cout << "$$$ CASINO WAR $$$\nDealer: \"How many cards this evening?\" ";
    cin >> buyIn;
    while (buyIn < 1 || buyIn > 26) { cout << "Dealer: \"Table limits are 1 to 26, I'm afraid.\" "; cin >> buyIn; }
    for (int i = 0; i < buyIn; i++) { piles[HOUSE_DRAW].push(shoe.dealCard()); piles[GUEST_DRAW].push(shoe.dealCard()); }
    hand();
    int g = chips(GUEST_DRAW), h = chips(HOUSE_DRAW);
    cout << "\nYou cash out with " << g << " cards. The house keeps " << h << ". Burned in ties: " << piles[BURN].size() << ".\n";
    cout << (g > h ? "You beat the house!" : g < h ? "The house always wins." : "You broke even.") << endl;
}
