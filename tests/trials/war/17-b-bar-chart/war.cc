// Bars show who is ahead. Piles are turned over just before they are needed.
#include <string>
#include "card.h"
#include "stack.h"
class Hand {
public:
    Hand(string n) : name(n) {}
    void give(Card c) { draw.push(c); }
    void collect(Card own, Card other) { won.push(own); won.push(other); cout << name << " won the round\n"; }
    int count() const { return draw.size() + won.size(); }
    void bar() const { cout << name << "\t[" << string(count(), '#') << "] " << count() << " cards\n"; }
    void prepare() {
        if (!draw.empty()) return;
        cout << name << " ran out of draw cards, turning the win pile over\n";
        Card c;
        while (won.top(c) != underflow) { cout << "\tmoved "; c.write_card(); cout << "\n"; draw.push(c); won.pop(); }
    }
    Card play() {
        Card c; draw.top(c); draw.pop();
        cout << name << " played "; c.write_card(); cout << "\n";
        return c;
    }
private:
    string name;
    Stack draw, won;
};
int main() {
    Hand you("You"), comp("Computer");
    Stack ties; Deck deck;
    deck.shuffle();
    int n = 0;
    cout << "How big a hand? ";
    while (cin >> n && (n < 1 || 26 < n)) cout << "Hands go from 1 to 26. How big a hand? ";
    while (you.count() < n) { comp.give(deck.dealCard()); you.give(deck.dealCard()); }
    bool stop = false;
    while (!stop && you.count() > 0 && comp.count() > 0) {
        comp.prepare(); you.prepare();
        you.bar(); comp.bar();
        char c = 'n';
        cout << "Keep going (y/n)? "; cin >> c;
        stop = c == 'n';
        if (!stop) {
            Card a = you.play();
            Card b = comp.play();
            if (a.get_value() > b.get_value()) you.collect(a, b);
            else if (a.get_value() < b.get_value()) comp.collect(b, a);
            else { ties.push(a); ties.push(b); cout << "Tie round\n"; }
        }
    }
    cout << "\n---- Results ----\n";
    you.bar(); comp.bar();
    cout << "Tie pile\t[" << string(ties.size(), '#') << "] " << ties.size() << " cards\n";
    if (you.count() == comp.count()) cout << "Overall: a tie\n";
    else cout << "Overall winner: " << (you.count() > comp.count() ? "You" : "Computer") << "\n";
}
