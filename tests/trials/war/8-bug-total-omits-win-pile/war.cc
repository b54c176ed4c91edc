// Student - CSCI 132 - War
#include "stack.h"
#include "card.h"
class Contestant {
public:
    Stack draw, win;
    int total() const { return draw.size(); }
    void refresh(const char *label) {
        Card c;
        if (draw.empty())
            while (win.top(c) == success) { win.pop(); draw.push(c); cout << label << " <= "; c.write_card(); cout << endl; }
    }
};
int main() {
    Contestant human, comp; Stack ties; Deck deck; int n, r = 0; char c;
    deck.shuffle();
    do { cout << "Number of cards (1 to 26): "; } while (cin >> n && (n < 1 || n > 26));
    for (int i = 0; i < n; ++i) { comp.draw.push(deck.dealCard()); human.draw.push(deck.dealCard()); }
    bool active = true;
    while (active) {
        cout << "Proceed (y/n): ";
        active = cin >> c && c == 'y';
        if (active) {
            Card h, k; human.draw.top(h); comp.draw.top(k); human.draw.pop(); comp.draw.pop();
            cout << "===== Round " << ++r << " =====\nHuman    : "; h.write_card(); cout << "\nComputer : "; k.write_card(); cout << "\nOutcome  : ";
            if (h.get_value() > k.get_value()) { cout << "Human wins\n"; human.win.push(h); human.win.push(k); }
            else if (h.get_value() < k.get_value()) { cout << "Computer wins\n"; comp.win.push(k); comp.win.push(h); }
            else { cout << "Tie\n"; ties.push(h); ties.push(k); }
            comp.refresh("Computer draw pile"); human.refresh("Human draw pile");
            active = human.total() > 0 && comp.total() > 0;
        }
    }
    cout << "===== Results =====\nHuman    : " << human.total() << "\nComputer : " << comp.total() << "\nTie pile : " << ties.size() << "\nOutcome  : ";
    cout << (human.total() > comp.total() ? "Human wins" : human.total() < comp.total() ? "Computer wins" : "Tie") << endl;
}
