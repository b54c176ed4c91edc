// I looked up terminal colours: hearts and diamonds come out red.
#include <string>
#include "stack.h"
#include "card.h"
const string RED = "\033[31m", GREEN = "\033[1;32m", YELLOW = "\033[33m", CYAN = "\033[36m", OFF = "\033[0m";
struct Side { Stack draw, win; int total() { return draw.size() + win.size(); } };

void paint(Card c) {
    cout << (c.get_suit() == Hearts || c.get_suit() == Diamonds ? RED : CYAN);
    c.write_card();
    cout << OFF << endl;
}
Card take(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void flip(Side &s, string label) {
    if (s.draw.empty())
        while (!s.win.empty()) {
            Card c = take(s.win);
            cout << YELLOW << "[recycling " << label << " pile] " << OFF;
            paint(c);
            s.draw.push(c);
        }
}
bool again() {
    string s;
    cout << YELLOW << "Flip a card? [y/n] " << OFF;
    return cin >> s && (s[0] == 'y' || s[0] == 'Y');
}
int main() {
    Side you, cpu;
    Stack tied;
    Deck d;
    d.shuffle();
    cout << GREEN << "~~~ W A R  in colour ~~~" << OFF << endl;
    int size;
    do {
        cout << "Hand size, 1 to 26: ";
        if (!(cin >> size)) return 1;
        if (size < 1 || size > 26) cout << RED << "Nope." << OFF << endl;
    } while (size < 1 || size > 26);
    while (size--) { cpu.draw.push(d.dealCard()); you.draw.push(d.dealCard()); }
    while (you.total() && cpu.total() && again()) {
        Card y = take(you.draw), c = take(cpu.draw);
        cout << "YOU: "; paint(y);
        cout << "CPU: "; paint(c);
        if (y.get_value() == c.get_value()) {
            tied.push(y); tied.push(c);
            cout << YELLOW << "Tied round" << OFF << endl;
        } else if (y.get_value() > c.get_value()) {
            you.win.push(y); you.win.push(c);
            cout << GREEN << "You win the round" << OFF << endl;
        } else {
            cpu.win.push(c); cpu.win.push(y);
            cout << RED << "CPU wins the round" << OFF << endl;
        }
        flip(cpu, "CPU");
        flip(you, "your");
    }
    cout << "YOU hold " << GREEN << you.total() << OFF << " cards\nCPU holds " << RED << cpu.total() << OFF
         << " cards\nTie pile holds " << YELLOW << tied.size() << OFF << " cards\n";
    if (you.total() > cpu.total()) cout << GREEN << "YOU WIN THE GAME";
    else if (you.total() < cpu.total()) cout << RED << "CPU WINS THE GAME";
    else cout << YELLOW << "THE GAME IS TIED";
    cout << OFF << endl;
}
