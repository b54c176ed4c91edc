// war with suspense. Student
#include <unistd.h>
#include "stack.h"
#include "card.h"
void dots(const char* s) { cout << s; for (int i = 0; i < 3; i++) { cout << '.' << flush; usleep(15000); } cout << ' '; }
// recursive, since we just did recursion in lab
void pour(Stack& from, Stack& to) {
    Card c;
    if (from.top(c) == underflow) { cout << endl; return; }
    from.pop(); to.push(c);
    c.write_card();
    if (!from.empty()) cout << ", ";
    pour(from, to);
}
int main() {
    Deck d; Stack hand, pile, botHand, botPile, dead;
    dots("Shuffling"); d.shuffle(); cout << "done\n";
    int n = -1;
    while (n < 1 || n > 26) { cout << "Pick a hand size from 1 to 26: "; if (!(cin >> n)) return 0; }
    dots("Dealing");
    for (; n; n--) { botHand.push(d.dealCard()); hand.push(d.dealCard()); }
    cout << "done\n";
    char k = 'n';
    cout << "Type y to reveal, n to stop: "; cin >> k;
    while (k != 'n') {
        Card a, b; hand.top(a); botHand.top(b); hand.pop(); botHand.pop();
        dots("You reveal"); a.write_card(); cout << endl;
        dots("The bot reveals"); b.write_card(); cout << endl;
        dots("And the round goes to");
        if (a.get_value() > b.get_value()) { cout << "you!\n"; pile.push(a); pile.push(b); }
        else if (b.get_value() > a.get_value()) { cout << "the bot!\n"; botPile.push(b); botPile.push(a); }
        else { cout << "no one!\n"; dead.push(a); dead.push(b); }
        if (botHand.empty() && botPile.size()) { dots("Bot picks up its pile"); pour(botPile, botHand); }
        if (hand.empty() && pile.size()) { dots("You pick up your pile"); pour(pile, hand); }
        k = 'n';
        if (hand.size() && botHand.size()) { cout << "Type y to reveal, n to stop: "; cin >> k; }
    }
    int y = hand.size() + pile.size(), b = botHand.size() + botPile.size();
    dots("Counting");
    cout << y << " for you, " << b << " for the bot, " << dead.size() << " tied.\n";
    dots("The winner is");
    cout << (y > b ? "YOU" : y < b ? "THE BOT" : "nobody") << endl;
}
