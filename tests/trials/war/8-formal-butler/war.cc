// Student -- a most courteous game of War.
#include "stack.h"
#include "card.h"
class Hand {
    Stack draw, won;
  public:
    void receive(Card c) { draw.push(c); }
    Card reveal() { Card c; draw.top(c); draw.pop(); return c; }
    void collect(Card own, Card other) { won.push(own); won.push(other); }
    int count() { return draw.size() + won.size(); }
    void replenish(const char *whose) {
        if (!draw.empty()) return;
        for (Card c; won.top(c) == success; won.pop()) {
            draw.push(c);
            cout << "The "; c.write_card(); cout << " is returned to " << whose << " draw pile.\n";
        }
    }
};
int main() {
    Hand guest, house; Stack aside; Deck pack; int number; char wish = 'y';
    pack.shuffle();
    cout << "Good day. How many cards would you care for? ";
    while (cin >> number && (number < 1 || number > 26))
        cout << "I regret that only one to twenty-six may be dealt. Kindly choose again: ";
    for (int i = 0; i < number; i++) { house.receive(pack.dealCard()); guest.receive(pack.dealCard()); }
    while (wish == 'y' && guest.count() != 0 && house.count() != 0) {
        cout << "\nShall we proceed (y/n)? ";
        if (cin >> wish && wish == 'y') {
            Card g = guest.reveal(), h = house.reveal();
            cout << "You have drawn the "; g.write_card(); cout << ", whereas your opponent has drawn the "; h.write_card(); cout << ".\n";
            if (g.get_value() > h.get_value()) { guest.collect(g, h); cout << "The round is yours.\n"; }
            else if (h.get_value() > g.get_value()) { house.collect(h, g); cout << "Alas, your opponent prevails.\n"; }
            else { aside.push(g); aside.push(h); cout << "The cards are of equal rank and are set aside.\n"; }
            house.replenish("your opponent's"); guest.replenish("your");
        } else wish = 'n';
    }
    cout << "You retire with " << guest.count() << " cards to your opponent's " << house.count() << "; " << aside.size() << " were set aside.\n";
    if (guest.count() > house.count()) cout << "My congratulations: you are the victor.\n";
    else if (guest.count() < house.count()) cout << "My condolences: your opponent is the victor.\n";
    else cout << "Honours are even.\n";
}
