// war.cc | Student | needs C++17
#include <optional>
#include <sstream>
#include <string>
#include "stack.h"

namespace {
struct Side {
    std::string label;
    Stack draw{}, win{};
    [[nodiscard]] int total() const { return draw.size() + win.size(); }
};

std::optional<Card> take(Stack& s) {
    if (Card c; s.top(c) == success) { s.pop(); return c; }
    return std::nullopt;
}

std::optional<std::string> prompt(const std::string& text) {
    std::cout << text << "\n> ";
    if (std::string line; std::getline(std::cin >> std::ws, line)) return line;
    return std::nullopt;
}

std::ostream& operator<<(std::ostream& os, const Card& c) { c.write_card(); return os; }
}  // namespace

int main() {
    Deck deck;
    deck.shuffle();
    Side user{"User"}, cpu{"CPU"};
    Stack ties;

    int n = 0;
    while (n < 1 || n > 26) {
        auto line = prompt("Choose a hand size from 1 to 26.");
        if (!line) return EXIT_FAILURE;
        if (!(std::istringstream{*line} >> n) || n < 1 || n > 26) std::cerr << "error: bad hand size\n";
    }
    for (int i = 0; i < n; ++i)
        for (auto* s : {&cpu, &user}) s->draw.push(deck.dealCard());

    auto award = [](Side& s, Card own, Card other) {
        s.win.push(own);
        s.win.push(other);
        std::cout << "Point to " << s.label << ".\n";
    };
    while (user.total() && cpu.total() && prompt("Next round? [y/n]").value_or("n")[0] == 'y') {
        const Card u = *take(user.draw), c = *take(cpu.draw);
        std::cout << u << " (User) vs. " << c << " (CPU)\n";
        if (u.get_value() > c.get_value()) award(user, u, c);
        else if (c.get_value() > u.get_value()) award(cpu, c, u);
        else { ties.push(u); ties.push(c); std::cout << "Equal ranks; no point.\n"; }
        for (auto* s : {&cpu, &user}) {
            if (!s->draw.empty() || s->win.empty()) continue;
            std::cout << s->label << " recycles " << s->win.size() << " cards:\n";
            while (auto card = take(s->win)) {
                s->draw.push(*card);
                std::cout << "  - " << *card << '\n';
            }
        }
    }
    std::cout << "Final tally: User=" << user.total() << ", CPU=" << cpu.total() << ", tied=" << ties.size() << '\n';
    if (user.total() == cpu.total()) std::cout << "The match is drawn.\n";
    else std::cout << (user.total() > cpu.total() ? user : cpu).label << " wins the match.\n";
}
