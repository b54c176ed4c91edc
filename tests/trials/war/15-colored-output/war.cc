#include "stack.h"
#define GREEN "\033[32m"
#define RED "\033[31m"
#define PLAIN "\033[0m"
struct Piles { Stack draw; Stack won; };
int sum(Piles p) { return p.draw.size() + p.won.size(); }
void paint(Card c) {
    if (c.get_suit() == Hearts || c.get_suit() == Diamonds) cout << RED;
    c.write_card();
    cout << PLAIN << endl;
}
Piles refresh(Piles p, const char *title) {
    if (p.draw.empty() && !p.won.empty()) {
        cout << "== " << title << " ==" << endl;
        Card c;
        while (p.won.top(c) == success) { p.draw.push(c); p.won.pop(); cout << "   >> "; paint(c); }
    }
    return p;
}
int main() {
    Piles human, cpu; Stack discard; Deck deck; int size; char key;
    deck.shuffle();
    cout << GREEN "======= WAR =======" PLAIN << endl << "Starting cards (1-26): ";
    cin >> size;
    while (size < 1 || size > 26) { cout << RED "Not valid!" PLAIN " Starting cards (1-26): "; cin >> size; }
    for (int i = 0; i < size; i++) { cpu.draw.push(deck.dealCard()); human.draw.push(deck.dealCard()); }
    bool active = true;
    while (active) {
        cout << "Fight? (Y/N): "; cin >> key;
        active = key == 'Y' || key == 'y';
        if (active) {
            Card h, c;
            human.draw.top(h); human.draw.pop(); cpu.draw.top(c); cpu.draw.pop();
            cout << "HUMAN ..... "; paint(h); cout << "CPU ....... "; paint(c);
            if (h.get_value() > c.get_value()) { human.won.push(h); human.won.push(c); cout << GREEN "HUMAN WINS ROUND" PLAIN << endl; }
            else if (h.get_value() < c.get_value()) { cpu.won.push(c); cpu.won.push(h); cout << RED "CPU WINS ROUND" PLAIN << endl; }
            else { discard.push(h); discard.push(c); cout << "DRAW" << endl; }
            cpu = refresh(cpu, "CPU flips pile"); human = refresh(human, "HUMAN flips pile");
            active = sum(cpu) > 0 && sum(human) > 0;
        }
    }
    cout << "HUMAN ..... " << sum(human) << endl << "CPU ....... " << sum(cpu) << endl << "DISCARD ... " << discard.size() << endl;
    cout << (sum(human) > sum(cpu) ? GREEN "HUMAN WINS THE WAR" : sum(human) < sum(cpu) ? RED "CPU WINS THE WAR" : "THE WAR IS A DRAW") << PLAIN << endl;
}
