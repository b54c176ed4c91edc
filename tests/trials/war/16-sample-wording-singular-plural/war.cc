#include "stack.h"
#include "card.h"
#include <string>
const char *plural(int n) { return n == 1 ? " card" : " cards"; }
// says "an" for Ace and Eight
void announce(string who, Card c) {
    cout << who << " card is " << (c.get_value() == Ace || c.get_value() == Eight ? "an " : "a ");
    c.write_card();
    cout << endl;
}
Error_code moveOne(Stack &from, Stack &to) {
    Card c;
    if (from.top(c) != success) return underflow;
    cout << "Moving "; c.write_card(); cout << endl;
    from.pop();
    return to.push(c);
}
int main() {
    Stack userHand, userPile, compHand, compPile, tiePile;
    Deck deck;
    cout << "Shuffling cards.\n";
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    int n; cin >> n;
    while (n < 1 || n > 26) { cout << (n < 1 ? "That's too few" : "That's too many") << " cards.  Please try again: "; cin >> n; }
    cout << "\nDealing cards.\n";
    while (userHand.size() < n) { compHand.push(deck.dealCard()); userHand.push(deck.dealCard()); }
    int turns = 0;
    bool stop = false;
    while (!stop) {
        cout << "\nDo you want to " << (turns++ ? "continue" : "begin playing") << " (y/n)? ";
        char c; cin >> c;
        if (c == 'n' || c == 'N') { stop = true; continue; }
        Card u, k;
        userHand.top(u); compHand.top(k); userHand.pop(); compHand.pop();
        announce("Your", u); announce("The computer's", k);
        if (k.get_value() < u.get_value()) { cout << "You win this round.\n"; userPile.push(u); userPile.push(k); }
        else if (u.get_value() < k.get_value()) { cout << "Computer wins this round.\n"; compPile.push(k); compPile.push(u); }
        else { cout << "This round is a tie.\n"; tiePile.push(k); tiePile.push(u); }
        if (compHand.empty() && !compPile.empty()) { cout << "Moving computer's win pile to draw pile.\n"; while (moveOne(compPile, compHand) == success); }
        if (userHand.empty() && !userPile.empty()) { cout << "Moving your win pile to draw pile.\n"; while (moveOne(userPile, userHand) == success); }
        stop = userHand.empty() || compHand.empty();
    }
    int u = userHand.size() + userPile.size(), k = compHand.size() + compPile.size();
    cout << "You have " << u << plural(u) << ".\nThe computer has " << k << plural(k) << ".\n";
    if (tiePile.empty()) cout << "There are no cards in the tie pile.\n";
    else cout << "There are " << tiePile.size() << " cards in the tie pile.\n";
    cout << (u == k ? "It's a draw!" : u > k ? "You win!" : "Computer wins!") << endl;
}
