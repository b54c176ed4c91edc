// Student
// Casino War (no real money involved)
#include <string>
#include "stack.h"
#include "card.h"
class Seat {
    Stack shoe, tray;
    string title;
  public:
    explicit Seat(string t) : title(t) {}
    void deal(Deck &d) { shoe.push(d.dealCard()); }
    int count() const { return shoe.size() + tray.size(); }
    Card face() { Card c; shoe.top(c); shoe.pop(); cout << "  " << title << " shows "; c.write_card(); cout << "\n"; return c; }
    void rake(Card a, Card b) { tray.push(a); tray.push(b); cout << "  Hand goes to " << title << ".\n"; }
    void reload() {
        if (shoe.empty()) for (Card c; tray.top(c) == success; tray.pop()) { shoe.push(c); cout << "    restacking "; c.write_card(); cout << " for " << title << "\n"; }
    }
};
int main() {
    Seat house("Dealer"), guest("Player"); Stack burn; Deck d; int n; string s;
    cout << "$$$ Welcome to the War table $$$\nHow many cards would you like? ";
    d.shuffle(); cin >> n;
    while (n < 1 || n > 26) { cout << "Table limits are 1 to 26. How many? "; cin >> n; }
    while (n-- > 0) { house.deal(d); guest.deal(d); }
    bool seated = true;
    while (seated && house.count() && guest.count()) {
        cout << "Are you in? (y/n) ";
        seated = cin >> s && (s == "y" || s == "yes");
        if (seated) {
            Card h = house.face(); Card g = guest.face();
            if (h.get_value() > g.get_value()) house.rake(h, g);
            else if (h.get_value() < g.get_value()) guest.rake(g, h);
            else { burn.push(h); burn.push(g); cout << "  Push. Both cards are burned.\n"; }
            house.reload(); guest.reload();
        }
    }
    cout << "Cashing out. Dealer: " << house.count() << " cards. Player: " << guest.count() << " cards. Burned in ties: " << burn.size() << ".\n";
    cout << (guest.count() > house.count() ? "You beat the house!" : guest.count() < house.count() ? "The house always wins." : "You broke even.") << "\n";
}
