// Student | CSCI 132 | C++17
#include <optional>
#include <string_view>
#include "card.h"
#include "stack.h"

namespace {
struct Side { Stack draw, won; [[nodiscard]] auto cards() const { return draw.size() + won.size(); } };

auto pull(Stack& s) -> std::optional<Card> {
  if (Card c; s.top(c) == success) { s.pop(); return c; }
  return std::nullopt;
}
auto operator<<(std::ostream& os, const Card& c) -> std::ostream& { c.write_card(); return os; }
}  // namespace

int main() {
  Deck deck{};
  deck.shuffle();
  Side you, cpu;
  Stack ties;
  const auto n = [] {
    for (int v{}; std::cout << "hand size (1-26) > ", std::cin >> v;) {
      if (v > 0 && v <= 26) return v;
      std::cout << "out of range\n";
    }
    return 0;
  }();
  for (auto i = 0; i < n; ++i)
    for (auto* s : {&cpu, &you}) s->draw.push(deck.dealCard());

  auto again = [] { char c{}; std::cout << "draw? (y/n) > "; std::cin >> c; return c == 'y'; };
  auto flip = [](Side& s, std::string_view tag) {
    if (!s.draw.empty() || s.won.empty()) return;
    std::cout << tag << " win pile -> draw pile: ";
    while (auto c = pull(s.won)) { s.draw.push(*c); std::cout << *c << (s.won.empty() ? "\n" : ", "); }
  };
  while (you.cards() && cpu.cards() && again()) {
    const auto a = *pull(you.draw), b = *pull(cpu.draw);
    std::cout << "(you) " << a << " vs " << b << " (cpu) => ";
    if (const int diff = a.get_value() - b.get_value(); diff > 0) {
      you.won.push(a); you.won.push(b); std::cout << "you win\n";
    } else if (diff < 0) {
      cpu.won.push(b); cpu.won.push(a); std::cout << "cpu wins\n";
    } else {
      ties.push(a); ties.push(b); std::cout << "tie\n";
    }
    flip(cpu, "cpu's");
    flip(you, "your");
  }
  std::cout << "\nfinal: you " << you.cards() << " - " << cpu.cards() << " cpu (" << ties.size() << " tied)\n"
            << (you.cards() > cpu.cards() ? "you win" : you.cards() < cpu.cards() ? "cpu wins" : "draw") << '\n';
}
