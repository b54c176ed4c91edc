// A posh casino. Uses a stack for the table in the middle too.
#include "card.h"
#include "stack.h"
enum Outcome { GUEST, HOUSE, PUSH };
Outcome judge(int guest, int house) { return guest > house ? GUEST : house > guest ? HOUSE : PUSH; }
void check(Error_code e) { if (e != success) { cerr << "Stack error!" << endl; exit(2); } }
void slide(Stack &from, Stack &to, bool announce) {
    while (!from.empty()) {
        Card c;
        check(from.top(c)); check(from.pop()); check(to.push(c));
        if (announce) { cout << "    "; c.write_card(); cout << " returns to play" << endl; }
    }
}
int main() {
    Deck shoe;
    Stack g, gw, h, hw, discard, felt;
    cout << "$$$ Welcome to the Stack Casino. The computer is your dealer. $$$" << endl;
    shoe.shuffle();
    int n;
    cout << "How many cards may I deal you? ";
    while (cin >> n && (n < 1 || n > 26)) cout << "I'm afraid the table limits are 1 and 26. How many? ";
    for (int i = 0; cin && i < n; i++) { check(h.push(shoe.dealCard())); check(g.push(shoe.dealCard())); }
    bool seated = true;
    while (seated && !g.empty() && !h.empty()) {
        char r = 'n';
        cout << "Care for a hand (y/n)? "; cin >> r;
        seated = (r == 'y' || r == 'Y');
        if (!seated) continue;
        Card gc, hc;
        check(h.top(hc)); check(h.pop()); check(g.top(gc)); check(g.pop());
        cout << "Dealer shows "; hc.write_card(); cout << endl << "You show "; gc.write_card(); cout << endl;
        switch (judge(gc.get_value(), hc.get_value())) {
        case GUEST: felt.push(hc); felt.push(gc); slide(felt, gw, false); cout << "You win the hand. Nicely done." << endl; break;
        case HOUSE: felt.push(gc); felt.push(hc); slide(felt, hw, false); cout << "Dealer wins the hand." << endl; break;
        case PUSH: discard.push(gc); discard.push(hc); cout << "A push (tie)." << endl; break;
        }
        if (h.empty() && !hw.empty()) { cout << "Dealer turns over the winnings." << endl; slide(hw, h, true); }
        if (g.empty() && !gw.empty()) { cout << "You turn over your winnings." << endl; slide(gw, g, true); }
    }
    int gt = g.size() + gw.size(), ht = h.size() + hw.size();
    cout << "----- RECEIPT -----" << endl << ht << " cards for the dealer" << endl << gt << " cards for you" << endl
         << discard.size() << " cards in the tie pile" << endl;
    const char *verdict[] = {"You beat the dealer!", "The dealer wins tonight.", "We finish in a tie."};
    cout << verdict[judge(gt, ht)] << endl << "At $5 a card, you cash out $" << 5 * gt << ". Do come again." << endl;
}
