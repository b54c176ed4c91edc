/* Student
 * Assignment #2 (War)
 */
#include "card.h"
#include "stack.h"

const int MAX_HAND = 26;

typedef struct { Stack draw; Stack win; } Hand;

int total(Hand h) { return h.draw.size() + h.win.size(); }

void rollOver(Hand &h, const char msg[])
{
    Card c;
    if (h.draw.empty() && total(h) > 0) {
        cout << msg << endl;
        while (h.win.top(c) == success && h.draw.push(c) == success) {
            h.win.pop();
            cout << "    Moving the "; c.write_card(); cout << "." << endl;
        }
    }
}

int main()
{
    Hand player, dealer;
    Stack ties;
    Deck shoe;
    int wanted;
    char bet;

    cout << "Welcome to the casino. The dealer shuffles." << endl;
    shoe.shuffle();
    cout << "How many cards would you like (up to " << MAX_HAND << ")? ";
    cin >> wanted;
    while (wanted <= 0 || wanted >= MAX_HAND) {
        cout << "The house can't do that. Choose again: ";
        cin >> wanted;
    }
    while (total(player) < wanted) {
        dealer.draw.push(shoe.dealCard());
        player.draw.push(shoe.dealCard());
    }
    bool seated = true;
    while (seated) {
        cout << "Are you in (y/n)? ";
        cin >> bet;
        if (bet == 'y') {
            Card p, d;
            player.draw.top(p); player.draw.pop();
            dealer.draw.top(d); dealer.draw.pop();
            cout << "Player shows "; p.write_card(); cout << endl;
            cout << "Dealer shows "; d.write_card(); cout << endl;
            if (p.get_value() > d.get_value()) { cout << "Player wins the hand." << endl; player.win.push(p); player.win.push(d); }
            else if (d.get_value() > p.get_value()) { cout << "Dealer wins the hand." << endl; dealer.win.push(d); dealer.win.push(p); }
            else { cout << "Push." << endl; ties.push(p); ties.push(d); }
            rollOver(dealer, "Dealer turns over the win pile.");
            rollOver(player, "Player turns over the win pile.");
        }
        seated = bet == 'y' && total(player) > 0 && total(dealer) > 0;
    }
    cout << "Player: " << total(player) << " cards. Dealer: " << total(dealer) << " cards. Pushed: " << ties.size() << " cards." << endl;
    if (total(player) > total(dealer)) cout << "You beat the house!" << endl;
    else if (total(player) < total(dealer)) cout << "The house wins." << endl;
    else cout << "You broke even." << endl;
}
