// Student — C++17
#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include "stack.h"

[[nodiscard]] auto pull(Stack& s) -> std::optional<Card> {
    if (Card c; s.top(c) == success) { s.pop(); return c; }
    return std::nullopt;
}
auto operator<<(std::ostream& os, const Card& c) -> std::ostream& { c.write_card(); return os; }
template <class... Cs> void put(Stack& s, Cs... cs) { (s.push(cs), ...); }
struct Seat { std::string_view owner; Stack draw{}, win{}; };

auto main() -> int {
    std::array<Seat, 2> seats{{{"opponent's"}, {"your"}}};
    auto& [them, you] = seats;
    Stack discard;
    Deck deck;
    deck.shuffle();
    auto n = 0;
    do { cout << "Hand size, 1-26? "; if (!(cin >> n)) return 1; } while (n < 1 or n > 26);
    while (n--) for (auto& s : seats) s.draw.push(deck.dealCard());

    const auto again = [] { std::string s; cout << "Play on? [y/n] "; return cin >> s and s == "y"; };
    while (not you.draw.empty() and not them.draw.empty() and again()) {
        const auto a = *pull(you.draw), b = *pull(them.draw);
        cout << a << " (you) vs. " << b << " (opponent): ";
        if (const int d = a.get_value() - b.get_value(); d > 0) { put(you.win, a, b); cout << "you take both.\n"; }
        else if (d < 0) { put(them.win, b, a); cout << "opponent takes both.\n"; }
        else { put(discard, a, b); cout << "tie, both discarded.\n"; }
        for (auto& [owner, draw, win] : seats)
            if (draw.empty() and not win.empty()) {
                cout << "Recycling " << owner << " wins:";
                while (auto c = pull(win)) { draw.push(*c); cout << ' ' << *c << ';'; }
                cout << '\n';
            }
    }
    const auto [y, t] = std::pair{you.draw.size() + you.win.size(), them.draw.size() + them.win.size()};
    cout << (y > t ? "You win, " : y < t ? "You lose, " : "It's a draw, ") << y << " cards to " << t << " (" << discard.size() << " discarded).\n";
}
