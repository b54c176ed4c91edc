// war.cc (Student) -- C++17
#include <array>
#include <optional>
#include <string_view>
#include "card.h"
#include "stack.h"

namespace {
std::ostream& operator<<(std::ostream& os, const Card& c) { c.write_card(); return os; }

std::optional<Card> take(Stack& s) {
    if (Card c; s.top(c) == success) { s.pop(); return c; }
    return std::nullopt;
}

struct Seat { std::string_view name; Stack draw{}, win{}; };
}

int main() {
    std::array<Seat, 2> seats{{{"computer"}, {"player"}}};
    auto& [cpu, me] = seats;
    Stack ties;
    Deck deck;
    deck.shuffle();

    const int n = [] {
        int v{};
        while (cout << "hand size> ", cin >> v) {
            if (v > 0 && v <= 26) return v;
            cout << "expected 1..26\n";
        }
        std::exit(EXIT_FAILURE);
    }();
    for (int i = 0; i < n; ++i)
        for (auto& s : seats) s.draw.push(deck.dealCard());

    auto total = [](const Seat& s) { return s.draw.size() + s.win.size(); };
    auto again = [] { char c{}; cout << "continue (y/n)> "; cin >> c; return c == 'y'; };

    while (total(cpu) && total(me) && again()) {
        const auto m = *take(me.draw), c = *take(cpu.draw);
        auto bank = [](Stack& s, Card a, Card b) { s.push(a); s.push(b); };
        if (m.get_value() > c.get_value()) {
            cout << "player's " << m << " beats computer's " << c << '\n';
            bank(me.win, m, c);
        } else if (m.get_value() < c.get_value()) {
            cout << "computer's " << c << " beats player's " << m << '\n';
            bank(cpu.win, c, m);
        } else {
            cout << "player's " << m << " ties computer's " << c << '\n';
            bank(ties, m, c);
        }
        for (auto& s : seats)
            if (s.draw.empty())
                while (auto card = take(s.win)) {
                    cout << "  " << s.name << " recycles " << *card << '\n';
                    s.draw.push(*card);
                }
    }
    for (const auto& s : seats) cout << s.name << ": " << total(s) << " cards\n";
    cout << "tied: " << ties.size() << " cards\n";
    if (total(me) == total(cpu)) cout << "game drawn\n";
    else cout << (total(me) > total(cpu) ? me : cpu).name << " wins the game\n";
}
