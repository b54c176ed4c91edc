// Casino War. Student, CSCI 132
#include "stack.h"
#include "card.h"

void rack(Stack &chips, Stack &shoe, const char *who)
{
    Card c;
    if (shoe.empty())
        while (chips.top(c) == success)
        {
            cout << who << " picks up ";
            c.write_card();
            cout << endl;
            shoe.push(c);
            chips.pop();
        }
}

int main()
{
    Stack guest, guestWin, dealer, dealerWin, burned;
    Deck deck;
    int n;
    char bet;
    cout << "$$$ Welcome to the casino. You are the Guest; the computer is the Dealer. $$$" << endl;
    deck.shuffle();
    cout << "Buy in for how many cards? ";
    cin >> n;
    while (n < 1 || n > 26)
    {
        cout << "Table limits are 1 to 26: ";
        cin >> n;
    }
    // alternate the deal
    for (int i = 0; i < n; i++)
    {
        guest.push(deck.dealCard());
        dealer.push(deck.dealCard());
    }
    cout << "Feeling lucky (y/n)? ";
    cin >> bet;
    while (bet == 'y')
    {
        Card g, d;
        guest.top(g); guest.pop();
        dealer.top(d); dealer.pop();
        cout << "Guest shows "; g.write_card();
        cout << ", Dealer shows "; d.write_card(); cout << endl;
        if (g.get_value() > d.get_value()) { cout << "Guest wins the hand." << endl; guestWin.push(g); guestWin.push(d); }
        else if (g.get_value() < d.get_value()) { cout << "Dealer wins the hand." << endl; dealerWin.push(d); dealerWin.push(g); }
        else { cout << "Standoff." << endl; burned.push(g); burned.push(d); }
        rack(dealerWin, dealer, "Dealer");
        rack(guestWin, guest, "Guest");
        if (guest.empty() || dealer.empty()) bet = 'n';
        else { cout << "Another hand (y/n)? "; cin >> bet; }
    }
    int g = guest.size() + guestWin.size(), d = dealer.size() + dealerWin.size();
    cout << "Cashing out. Guest " << g << ", Dealer " << d << ", burned " << burned.size() << endl;
    cout << (g > d ? "Jackpot! Guest wins." : g < d ? "The house always wins." : "You broke even.") << endl;
}
