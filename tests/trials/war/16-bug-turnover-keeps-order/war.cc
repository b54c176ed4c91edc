#include "stack.h"
#include "card.h"
#include <string>
struct Hand { Stack draw; Stack win; };
// post: win pile is now the draw pile
void reset(Hand &h, string who) {
    if (!h.draw.empty() || h.win.empty()) return;
    cout << who << " out of draw cards. Reusing:" << endl;
    h.draw = h.win;
    Card c;
    while (!h.win.empty()) { h.win.top(c); cout << "   "; c.write_card(); cout << endl; h.win.pop(); }
}
int count(Hand h) { return h.draw.size() + h.win.size(); }
int main() {
    Hand you, cpu; Stack ties; Deck deck;
    deck.shuffle();
    int n = 0;
    while (n < 1 || n > 26) { cout << "Deal how many cards each (1-26)? "; cin >> n; }
    for (int i = 0; i < n; i++) { cpu.draw.push(deck.dealCard()); you.draw.push(deck.dealCard()); }
    string ans = "y";
    while (ans == "y" && count(you) > 0 && count(cpu) > 0) {
        cout << "Next card (y/n)? "; cin >> ans;
        if (ans == "y") {
            Card a, b;
            you.draw.top(a); you.draw.pop(); cpu.draw.top(b); cpu.draw.pop();
            cout << "CPU plays "; b.write_card(); cout << endl << "You play "; a.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { you.win.push(a); you.win.push(b); cout << "You win the trick" << endl; }
            else if (a.get_value() < b.get_value()) { cpu.win.push(b); cpu.win.push(a); cout << "CPU wins the trick" << endl; }
            else { ties.push(a); ties.push(b); cout << "Tied trick" << endl; }
            reset(cpu, "CPU is"); reset(you, "You are");
        }
    }
    cout << "CPU has " << count(cpu) << ", you have " << count(you) << ", tie pile has " << ties.size() << endl;
    if (count(you) > count(cpu)) cout << "You win the game" << endl;
    else if (count(you) < count(cpu)) cout << "CPU wins the game" << endl;
    else cout << "Tied game" << endl;
}
