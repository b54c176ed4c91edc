// Casino War -- Student -- Feb 2014
#include <string>
#include "stack.h"
const string RULE(40, '$');

class Hand {
    Stack up, won;
public:
    void operator+=(Card c) { up.push(c); }
    void rake(Card a, Card b) { won.push(a); won.push(b); }
    Card flip() { Card c; up.top(c); up.pop(); return c; }
    operator int() const { return up.size() + won.size(); }
    void square(string who) {
        if (!up.empty() || won.empty()) return;
        cout << "One moment while we turn over " << who << " winnings.\n";
        for (int left = won.size(); left > 0; --left) {
            Card c; won.top(c); won.pop(); up.push(c);
            cout << "   ~ "; c.write_card(); cout << " ~\n";
        }
    }
};

int main() {
    cout << RULE << "\n   Welcome to the Lucky Stack Casino\n" << RULE << "\n";
    Deck shoe; shoe.shuffle();
    int buyIn;
    cout << "How many cards will you be playing tonight? ";
    while (cin >> buyIn && (buyIn < 1 || buyIn > 26)) cout << "Table limits are 1 to 26. How many? ";
    Hand guest, house;
    Stack muck;
    for (int i = 0; i < buyIn; i++) { house += shoe.dealCard(); guest += shoe.dealCard(); }
    bool seated = true;
    while (seated && guest > 0 && house > 0) {
        char c;
        cout << "Deal you in (y/n)? ";
        seated = cin >> c && c == 'y';
        if (seated) {
            Card g = guest.flip(), h = house.flip();
            cout << "\nDealer shows "; h.write_card(); cout << "\nYou show "; g.write_card();
            if (g.get_value() > h.get_value()) { cout << "\nYou beat the dealer.\n"; guest.rake(g, h); }
            else if (g.get_value() < h.get_value()) { cout << "\nHouse takes it.\n"; house.rake(h, g); }
            else { cout << "\nPush.\n"; muck.push(g); muck.push(h); }
            house.square("the dealer's"); guest.square("your");
        }
    }
    cout << RULE << "\nYou cash out with " << int(guest) << " cards.\nThe house keeps " << int(house) << ".\nPushed: " << muck.size() << "\n";
    cout << (guest > house ? "Jackpot! You win!" : guest < house ? "The house always wins." : "You broke even.") << "\n" << RULE << endl;
}
