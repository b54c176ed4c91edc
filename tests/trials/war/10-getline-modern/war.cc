// Student | CSCI 132 | HW2
#include <optional>
#include <sstream>
#include <string>
#include "stack.h"
namespace {
std::optional<Card> next(Stack& s) { Card c; if (s.top(c) != success) return {}; s.pop(); return c; }
std::ostream& operator<<(std::ostream& o, const Card& c) { c.write_card(); return o; }
std::string prompt(const char* q) { std::string s; std::cout << q; if (!std::getline(std::cin, s)) std::exit(0); return s; }
}
auto main() -> int {
    Deck deck{}; deck.shuffle();
    int n{};
    while (!(std::istringstream{prompt("Choose a hand size: ")} >> n) || n < 1 || n > 26)
        std::cout << "Expected an integer between 1 and 26.\n";
    Stack pDraw, pWin, oDraw, oWin, discard;
    for (auto i = 0; i < n; ++i) { oDraw.push(deck.dealCard()); pDraw.push(deck.dealCard()); }
    auto flip = [](Stack& w, Stack& d, auto who) {
        if (d.empty()) while (auto c = next(w)) { d.push(*c); std::cout << "  " << *c << " returns to " << who << " draw pile\n"; }
    };
    while (!pDraw.empty() && !oDraw.empty() && prompt("Play a round? [y/n] ")[0] == 'y') {
        const auto p = *next(pDraw), o = *next(oDraw);
        std::cout << "Your " << p;
        if (p.get_value() > o.get_value()) { std::cout << " beats"; pWin.push(p); pWin.push(o); }
        else if (p.get_value() < o.get_value()) { std::cout << " loses to"; oWin.push(o); oWin.push(p); }
        else { std::cout << " ties with"; discard.push(p); discard.push(o); }
        std::cout << " the opponent's " << o << ".\n";
        flip(oWin, oDraw, "the opponent's");
        flip(pWin, pDraw, "your");
    }
    const auto a = pDraw.size() + pWin.size(), b = oDraw.size() + oWin.size();
    std::cout << "Final tally - you: " << a << ", opponent: " << b << ", discarded: " << discard.size() << '\n'
              << (a > b ? "Victory." : a < b ? "Defeat." : "Stalemate.") << '\n';
}
