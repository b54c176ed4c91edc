#include <string>
#include "stack.h"
#include "card.h"
struct Hand {
    Stack draw, won;
    int count() { return draw.size() + won.size(); }
    Card lay() { Card c; draw.top(c); draw.pop(); return c; }
    void collect(Card own, Card other) { won.push(own); won.push(other); }
    void tidy(string msg) {
        if (!draw.empty() || won.empty()) return;
        cout << msg << "\n";
        Card c;
        while (won.top(c) == success) { draw.push(c); won.pop(); cout << "...there goes the "; c.write_card(); cout << "\n"; }
    }
};
bool yes(string q) {
    char c;
    cout << q << " (y/n) ";
    while (cin >> c) {
        if (c == 'y' || c == 'Y') return true;
        if (c == 'n' || c == 'N') return false;
        cout << "Huh? (y/n) ";
    }
    return false;
}
int main() {
    Hand you, dealer; Stack pot; Deck deck; int n;
    cout << "Hi! The computer is the dealer today. Shuffling...\n"; deck.shuffle();
    cout << "So how many cards do you want? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Nice try :) 1 to 26 only: "; cin >> n; }
    for (int i = 0; i < n; i++) { dealer.draw.push(deck.dealCard()); you.draw.push(deck.dealCard()); }
    cout << "All dealt, " << 52 - 2 * n << " cards stay in the box.\n";
    while (you.count() && dealer.count() && yes("Feeling lucky?")) {
        Card d = dealer.lay(), y = you.lay();
        cout << "Dealer turns up the "; d.write_card(); cout << "... and you turn up the "; y.write_card(); cout << "!\n";
        if (y.get_value() > d.get_value()) { you.collect(y, d); cout << "Nice, you win those two!\n"; }
        else if (y.get_value() < d.get_value()) { dealer.collect(d, y); cout << "Ouch, dealer wins those two.\n"; }
        else { pot.push(d); pot.push(y); cout << "Whoa, a tie! Those two are gone for good.\n"; }
        if (you.count() == 1) cout << "Careful, you are down to your last card.\n";
        dealer.tidy("Dealer needs to turn the win pile over.");
        you.tidy("Time to turn your win pile over.");
    }
    if (you.count() > dealer.count()) cout << "You're the champion!\n";
    else if (you.count() < dealer.count()) cout << "Dealer wins. Better luck next time!\n";
    else cout << "Dead even, call it a draw.\n";
    cout << "You had " << you.count() << " cards, the dealer had " << dealer.count() << ", and the tie pile had " << pot.size() << ".\nBye!\n";
}
