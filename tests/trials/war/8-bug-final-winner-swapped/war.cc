// WAR, casino edition
#include "stack.h"
#include "card.h"
void announce(int computer, int player, int ties) {
    cout << "$$$ CASHING OUT $$$ (" << ties << " cards in the tie pile)\n";
    if (player > computer) cout << "JACKPOT! You win!\n";
    else if (player < computer) cout << "Too bad, the house wins!\n";
    else cout << "You broke even.\n";
}
void reshoe(Stack &won, Stack &shoe) {
    if (!shoe.empty()) return;
    Card c;
    while (won.top(c) == success) { shoe.push(c); won.pop(); cout << "Back in the shoe: "; c.write_card(); cout << '\n'; }
}
int main() {
    Deck deck; Stack ps, pw, hs, hw, burn; int n; char bet;
    deck.shuffle();
    cout << "Step right up! How many cards? ";
    while (cin >> n && (n > 26 || n < 1)) cout << "Table limit is 1-26. How many? ";
    for (int i = 0; i < n; i++) { hs.push(deck.dealCard()); ps.push(deck.dealCard()); }
    while (ps.size() > 0 && hs.size() > 0 && (cout << "Feeling lucky (y/n)? ") && (cin >> bet) && bet == 'y') {
        Card p, h; ps.top(p); ps.pop(); hs.top(h); hs.pop();
        cout << "You show "; p.write_card(); cout << ". The house shows "; h.write_card(); cout << ".\n";
        if (p.get_value() > h.get_value()) { cout << "You win the hand!\n"; pw.push(p); pw.push(h); }
        else if (p.get_value() < h.get_value()) { cout << "House wins the hand.\n"; hw.push(h); hw.push(p); }
        else { cout << "Tie, cards burned.\n"; burn.push(p); burn.push(h); }
        reshoe(hw, hs); reshoe(pw, ps);
    }
    int player = ps.size() + pw.size(), house = hs.size() + hw.size();
    cout << "You hold " << player << " cards. The house holds " << house << " cards.\n";
    announce(player, house, burn.size());
}
