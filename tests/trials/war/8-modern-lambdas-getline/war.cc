// war.cc (C++17)
#include <array>
#include <optional>
#include <sstream>
#include <string>
#include "card.h"
#include "stack.h"
namespace {
struct Side { std::string name; Stack draw{}, won{}; auto total() const { return draw.size() + won.size(); } };
std::optional<Card> next(Stack& s) {
  if (Card c; s.top(c) == success) { s.pop(); return c; }
  return std::nullopt;
}
std::string prompt(const char* text) {
  std::cout << text << std::flush;
  std::string line;
  std::getline(std::cin, line);
  return line;
}
}
auto main() -> int {
  std::array<Side, 2> sides{{{"Computer"}, {"Player"}}};
  auto& [bot, human] = sides;
  Stack ties; Deck deck; deck.shuffle();
  int n{};
  while (!(std::istringstream{prompt("Hand size? ")} >> n) || n < 1 || n > 26) {
    if (!std::cin) return 1;
    std::cout << "Expected an integer in [1, 26].\n";
  }
  while (n--) for (auto& s : sides) s.draw.push(deck.dealCard());
  const auto play = [](Side& s) { auto c = *next(s.draw); std::cout << s.name << " plays "; c.write_card(); std::cout << ".\n"; return c; };
  const auto award = [](Side& s, Card own, Card other) { s.won.push(own); s.won.push(other); std::cout << s.name << " takes the trick.\n"; };
  while (bot.total() && human.total() && prompt("Continue? [y/N] ").rfind('y', 0) == 0) {
    const auto h = play(human);
    const auto b = play(bot);
    if (h.get_value() > b.get_value()) award(human, h, b);
    else if (h.get_value() < b.get_value()) award(bot, b, h);
    else { ties.push(h); ties.push(b); std::cout << "Stalemate.\n"; }
    for (auto& s : sides)
      if (s.draw.empty())
        while (auto c = next(s.won)) { s.draw.push(*c); std::cout << s.name << " recycles "; c->write_card(); std::cout << ".\n"; }
  }
  for (auto& s : sides) std::cout << s.name << ": " << s.total() << " card(s)\n";
  std::cout << "Ties: " << ties.size() << " card(s)\n";
  if (bot.total() == human.total()) std::cout << "It's a draw.\n";
  else std::cout << sides[human.total() > bot.total()].name << " wins the game.\n";
}
