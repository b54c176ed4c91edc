// war.cc (Student) -- looks best in a color terminal
#include "stack.h"
#include <string_view>
#include <utility>

constexpr std::string_view RED = "\033[31m", GREEN = "\033[32m", BOLD = "\033[1m", OFF = "\033[0m";

ostream& operator<<(ostream& os, const Card& c) {
    if (c.get_suit() == Hearts || c.get_suit() == Diamonds) os << RED;
    c.write_card();
    return os << OFF;
}

struct Hand {
    Stack draw, win;
    [[nodiscard]] int count() const { return draw.size() + win.size(); }
    static Card pull(Stack& s) { Card c; s.top(c); s.pop(); return c; }
    void cycle(std::string_view who) {
        if (draw.empty())
            while (!win.empty()) {
                auto c = pull(win);
                cout << "  ↻ " << c << " (" << who << ")\n";
                draw.push(c);
            }
    }
};

int main() {
    cout << BOLD << "♠ ♥ W A R ♦ ♣" << OFF << '\n';
    Deck deck;
    deck.shuffle();
    int n = 0;
    cout << "Hand size » ";
    while (cin >> n && (n < 1 || n > 26)) cout << RED << "✗ must be 1–26" << OFF << " » ";
    Hand you, cpu;
    Stack ties;
    while (you.count() < n) { cpu.draw.push(deck.dealCard()); you.draw.push(deck.dealCard()); }
    for (bool on = true; on && you.count() && cpu.count();) {
        cout << "[" << you.count() << " vs " << cpu.count() << "] Play? y/n » ";
        if (char c{}; cin >> c && c == 'y') {
            auto [y, k] = std::pair{Hand::pull(you.draw), Hand::pull(cpu.draw)};
            cout << y << " (you)  ⚔  " << k << " (computer)\n";
            if (y.get_value() > k.get_value()) { you.win.push(y); you.win.push(k); cout << GREEN << "✓ Round won"; }
            else if (y.get_value() < k.get_value()) { cpu.win.push(k); cpu.win.push(y); cout << RED << "✗ Round lost"; }
            else { ties.push(y); ties.push(k); cout << "= Round tied"; }
            cout << OFF << '\n';
            cpu.cycle("computer");
            you.cycle("you");
        } else on = false;
    }
    cout << "You • " << you.count() << "\nComputer • " << cpu.count() << "\nTies • " << ties.size() << '\n' << BOLD
         << (you.count() > cpu.count() ? "VICTORY" : you.count() < cpu.count() ? "DEFEAT" : "DRAW") << OFF << '\n';
}
