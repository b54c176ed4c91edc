// Student - HW 2 - War
#include "stack.h"
#include "card.h"

// gives both cards to whoever won
void collect(Stack &pile, Card user, Card dealer) {
    pile.push(user);
    pile.push(dealer);
}

void flipOver(Stack &w, Stack &d, const char *who) {
    if (!d.empty() || w.empty()) return;
    cout << ">> " << who << " win pile becomes the draw pile" << endl;
    Card c;
    while (!w.empty()) { w.top(c); d.push(c); w.pop(); cout << ">> "; c.write_card(); cout << endl; }
}

int main() {
    Deck shoe;
    Stack userD, userW, dealerD, dealerW, house;
    int n;
    char bet;
    shoe.shuffle();
    cout << "$$$ Welcome to the War Casino $$$\nHow many cards would you like? ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "Table limit is 1 to 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { dealerD.push(shoe.dealCard()); userD.push(shoe.dealCard()); }
    cout << "Are you in (y/n)? ";
    cin >> bet;
    while (bet == 'y') {
        Card u, d;
        userD.top(u); userD.pop();
        dealerD.top(d); dealerD.pop();
        cout << "You show "; u.write_card(); cout << "\nDealer shows "; d.write_card(); cout << endl;
        if (u.get_value() > d.get_value()) { cout << "You win the hand." << endl; collect(userW, u, d); }
        else if (u.get_value() < d.get_value()) { cout << "Dealer wins the hand." << endl; collect(dealerW, u, d); }
        else { cout << "Tie hand." << endl; collect(house, u, d); }
        flipOver(dealerW, dealerD, "Dealer's");
        flipOver(userW, userD, "Your");
        if (userD.empty() || dealerD.empty()) bet = 'n';
        else { cout << "Are you in (y/n)? "; cin >> bet; }
    }
    int u = userD.size() + userW.size(), d = dealerD.size() + dealerW.size();
    cout << "You cash out with " << u << " cards. Dealer has " << d << ". Ties took " << house.size() << "." << endl;
    cout << (u > d ? "Jackpot, you win!" : u < d ? "Dealer wins." : "You broke even.") << endl;
}
