// Student / CSCI132 / A2
// Cards are shown poker style, e.g. [QD] = queen of diamonds
#include <string>
#include "stack.h"
#include "card.h"

ostream& operator<<(ostream& os, const Card& c) {
    const char* rank[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
    return os << '[' << rank[c.get_value()] << "CDHS"[c.get_suit()] << ']';
}

int main() {
    Deck deck;
    deck.shuffle();
    Stack youDraw, youWin, pcDraw, pcWin, muck;

    auto next = [](Stack& s) { Card c; s.top(c); s.pop(); return c; };
    auto refill = [&](Stack& w, Stack& d, string name) {
        if (!d.empty() || w.empty()) return;
        cout << name << " win pile -> draw pile:";
        while (!w.empty()) { auto c = next(w); d.push(c); cout << ' ' << c; }
        cout << endl;
    };

    int n{};
    cout << "# of cards each: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "1-26 only: ";
    for (auto i = 0; i < n; ++i) { pcDraw.push(deck.dealCard()); youDraw.push(deck.dealCard()); }

    for (bool live = true; live;) {
        char ch{};
        cout << "deal? y/n: ";
        cin >> ch;
        live = ch == 'y';
        if (live) {
            auto y = next(youDraw);
            auto p = next(pcDraw);
            cout << "You " << y << " vs " << p << " PC  ... ";
            if (y.get_value() > p.get_value()) { cout << "you win\n"; youWin.push(y); youWin.push(p); }
            else if (y.get_value() < p.get_value()) { cout << "PC wins\n"; pcWin.push(p); pcWin.push(y); }
            else { cout << "push\n"; muck.push(y); muck.push(p); }
            refill(pcWin, pcDraw, "PC");
            refill(youWin, youDraw, "Your");
            live = !youDraw.empty() && !pcDraw.empty();
        }
    }
    const auto you = youDraw.size() + youWin.size(), pc = pcDraw.size() + pcWin.size();
    cout << "Final: You " << you << " - " << pc << " PC (" << muck.size() << " tied)\n";
    cout << (you > pc ? "You win the game" : pc > you ? "PC wins the game" : "Game is a push") << endl;
}
