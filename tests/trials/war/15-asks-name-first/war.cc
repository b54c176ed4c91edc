#include <string>
#include "stack.h"
struct Side {
    string name; Stack draw, win;
    int cards() { return draw.size() + win.size(); }
    Card lay() { Card c; draw.top(c); draw.pop(); cout << name << " lays down the "; c.write_card(); cout << endl; return c; }
    void take(Card a, Card b) { win.push(a); win.push(b); cout << name << " takes the trick." << endl; }
    void check() {
        if (!draw.empty() || win.empty()) return;
        cout << name << " turns the win pile over." << endl;
        while (!win.empty()) { Card c; win.top(c); win.pop(); draw.push(c); cout << " - "; c.write_card(); cout << endl; }
    }
};
int main() {
    Side human, machine;
    machine.name = "Computer";
    cout << "What is your name? ";
    cin >> human.name;
    Deck deck; deck.shuffle();
    int n;
    cout << "Hello " << human.name << ", how many cards each (1 to 26)? ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "That isn't allowed. How many cards each? "; cin >> n; }
    for (int i = 0; i < n; i++) { machine.draw.push(deck.dealCard()); human.draw.push(deck.dealCard()); }
    Stack ties; char yes = 'y';
    while (yes == 'y' && human.cards() && machine.cards()) {
        cout << "Play a trick (y/n)? "; cin >> yes;
        if (yes == 'y') {
            Card h = human.lay();
            Card m = machine.lay();
            if (h.get_value() > m.get_value()) human.take(h, m);
            else if (m.get_value() > h.get_value()) machine.take(m, h);
            else { ties.push(h); ties.push(m); cout << "The trick is tied." << endl; }
            machine.check(); human.check();
        }
    }
    cout << human.name << " ends with " << human.cards() << " cards.\n" << machine.name << " ends with " << machine.cards() << " cards.\n";
    cout << "Tie pile ends with " << ties.size() << " cards.\n";
    if (human.cards() == machine.cards()) cout << "The match is a tie." << endl;
    else cout << (human.cards() > machine.cards() ? human.name : machine.name) << " wins the match!" << endl;
}
