// Student — CSCI 132 HW2 (C++17)
#include <optional>
#include <string>
#include <string_view>
#include "card.h"
#include "stack.h"
namespace {
struct Side { std::string_view label; Stack draw{}, won{}; [[nodiscard]] auto total() const { return draw.size() + won.size(); } };
std::optional<Card> take(Stack& s) { if (Card c; s.top(c) == success) { s.pop(); return c; } return std::nullopt; }
std::ostream& operator<<(std::ostream& os, const Card& c) { c.write_card(); return os; }
}
int main() {
  Deck deck; deck.shuffle();
  Side cpu{"Computer"}, human{"Human"};
  Stack ties;
  const auto prompt = [](auto text) { std::cout << text << " › "; std::string s; std::getline(std::cin, s); return s; };
  int n = std::atoi(prompt("Hand size").c_str());
  while (std::cin && (n < 1 || n > 26)) n = std::atoi(prompt("Needs to be 1–26").c_str());
  for (auto i = 0; i < n; ++i) for (auto* s : {&cpu, &human}) s->draw.push(deck.dealCard());
  while (cpu.total() && human.total() && prompt("Battle? y/n")[0] == 'y') {
    const auto h = *take(human.draw), c = *take(cpu.draw);
    std::cout << "Human [" << h << "] vs Computer [" << c << "] → ";
    const auto award = [](Side& s, Card a, Card b) { s.won.push(a); s.won.push(b); std::cout << s.label << " wins\n"; };
    if (h.get_value() > c.get_value()) award(human, h, c);
    else if (c.get_value() > h.get_value()) award(cpu, c, h);
    else { ties.push(h); ties.push(c); std::cout << "tie\n"; }
    for (auto* s : {&cpu, &human})
      if (s->draw.empty())
        while (auto m = take(s->won)) { s->draw.push(*m); std::cout << "  ↻ " << s->label << ": " << *m << '\n'; }
  }
  std::cout << "Human " << human.total() << " · Computer " << cpu.total() << " · Ties " << ties.size() << '\n';
  if (human.total() == cpu.total()) std::cout << "It’s a draw.\n";
  else std::cout << "🏆 " << (human.total() > cpu.total() ? human : cpu).label << " wins the game\n";
}
