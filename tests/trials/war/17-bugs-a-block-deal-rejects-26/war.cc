#include "card.h"
#include "stack.h"
void fillHand(Stack &s, Deck &d, int n) { while (s.size() < n) s.push(d.dealCard()); }
void check(Stack &d, Stack &w) {
    if (d.empty()) {
        Card c;
        while (w.top(c) == success) { cout << "Now moving "; c.write_card(); cout << endl; d.push(c); w.pop(); }
    }
}
int main() {
    Deck deck;
    Stack me, meWon, cpu, cpuWon, even;
    deck.shuffle();
    int n;
    cout << "Hand size up to 26? "; cin >> n;
    while (n >= 26 || n <= 0) { cout << "Invalid. Hand size? "; cin >> n; }
    fillHand(cpu, deck, n);
    fillHand(me, deck, n);
    bool stop = false;
    while (!stop) {
        char c; cout << "Keep playing (y/n)? "; cin >> c;
        if (c == 'n') stop = true;
        else {
            Card m, k;
            me.top(m); me.pop(); cpu.top(k); cpu.pop();
            cout << "Player's card: "; m.write_card(); cout << endl << "CPU's card: "; k.write_card(); cout << endl;
            if (m.get_value() > k.get_value()) { meWon.push(m); meWon.push(k); cout << "Player takes round" << endl; }
            else if (m.get_value() < k.get_value()) { cpuWon.push(k); cpuWon.push(m); cout << "CPU takes round" << endl; }
            else { even.push(m); even.push(k); cout << "Tie" << endl; }
            check(cpu, cpuWon); check(me, meWon);
            stop = me.empty() || cpu.empty();
        }
    }
    int p = me.size() + meWon.size(), q = cpu.size() + cpuWon.size();
    cout << "Player has " << p << " cards. CPU has " << q << " cards. Tie pile has " << even.size() << " cards." << endl;
    if (p > q) cout << "Player wins" << endl; else if (q > p) cout << "CPU wins" << endl; else cout << "Tie" << endl;
}
