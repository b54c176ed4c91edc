// Name: Student
// Shows how big every pile is after each turn.
#include "stack.h"
#include "card.h"

struct Piles { Stack draw, win; };
Piles p1, p2;
Stack tiePile;

void status() {
    cout << "   Player 1: draw " << p1.draw.size() << ", win " << p1.win.size() << ", total " << p1.draw.size() + p1.win.size() << endl;
    cout << "   Player 2: draw " << p2.draw.size() << ", win " << p2.win.size() << ", total " << p2.draw.size() + p2.win.size() << endl;
    cout << "   Tie pile: " << tiePile.size() << endl;
}
void check(Piles &p, int id) {
    if (p.draw.empty())
        while (!p.win.empty()) {
            Card c;
            p.win.top(c); p.win.pop(); p.draw.push(c);
            cout << "Player " << id << " transfers "; c.write_card(); cout << endl;
        }
}
void turn() {
    Card a, b;
    p1.draw.top(a); p1.draw.pop();
    p2.draw.top(b); p2.draw.pop();
    cout << "Player 1 card: "; a.write_card(); cout << endl;
    cout << "Player 2 card: "; b.write_card(); cout << endl;
    if (a.get_value() > b.get_value()) { p1.win.push(a); p1.win.push(b); cout << "Player 1 wins the turn" << endl; }
    else if (a.get_value() < b.get_value()) { p2.win.push(b); p2.win.push(a); cout << "Player 2 wins the turn" << endl; }
    else { tiePile.push(a); tiePile.push(b); cout << "Turn is tied" << endl; }
    check(p2, 2);
    check(p1, 1);
}
int main() {
    Deck deck;
    deck.shuffle();
    cout << "You are Player 1. The computer is Player 2." << endl;
    int n = -1;
    while (n < 1 || n > 26) { cout << "Enter cards per player (1-26)" << endl; cin >> n; }
    for (int i = 0; i < n; i++) { p2.draw.push(deck.dealCard()); p1.draw.push(deck.dealCard()); }
    char in = 'y';
    while (in == 'y' && !p1.draw.empty() && !p2.draw.empty()) {
        status();
        cout << "Enter y to take a turn or n to quit" << endl;
        cin >> in;
        if (in == 'y') turn();
    }
    cout << "End of game" << endl;
    status();
    int lead = p1.draw.size() + p1.win.size() - p2.draw.size() - p2.win.size();
    if (lead == 0) cout << "Both players tie" << endl;
    else cout << "Player " << (lead > 0 ? 1 : 2) << " wins by " << abs(lead) << " cards" << endl;
}
