// war.cc (C++17) - Student
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include "card.h"
#include "stack.h"

namespace {
std::ostream& operator<<(std::ostream& os, const Card& c) { c.write_card(); return os; }

std::optional<Card> take(Stack& s) {
  if (Card c; s.top(c) == success) { s.pop(); return c; }
  return std::nullopt;
}

struct Seat {
  std::string_view name;
  Stack draw{}, won{};
  [[nodiscard]] auto cards() const { return draw.size() + won.size(); }
};
}  // namespace

auto main() -> int {
  Seat you{"You"}, bot{"Bot"};
  Stack ties;
  Deck deck;
  deck.shuffle();

  const int n = [] {
    for (std::string line; std::cout << "? Hand size › " && std::getline(std::cin, line);) {
      if (int v = std::atoi(line.c_str()); 1 <= v && v <= 26) return v;
      std::cout << "✗ expected a whole number from 1 to 26\n";
    }
    std::exit(1);
  }();
  const auto proceed = [] {
    std::string line;
    std::cout << "? Draw (y/n) › ";
    return std::getline(std::cin, line) && line.rfind('y', 0) == 0;
  };

  for (auto i = 0; i < n; ++i)
    for (auto* s : {&bot, &you}) s->draw.push(deck.dealCard());

  while (you.cards() && bot.cards() && proceed()) {
    const auto [y, b] = std::pair{*take(you.draw), *take(bot.draw)};
    std::cout << "You → " << y << "\nBot → " << b << '\n';
    const auto award = [](Stack& to, Card first, Card second, auto msg) {
      to.push(first); to.push(second); std::cout << msg << '\n';
    };
    if (y.get_value() > b.get_value()) award(you.won, y, b, "✓ your round");
    else if (b.get_value() > y.get_value()) award(bot.won, b, y, "✗ bot's round");
    else award(ties, y, b, "= tie");
    for (auto* s : {&bot, &you})
      if (s->draw.empty())
        while (auto c = take(s->won)) { s->draw.push(*c); std::cout << "↻ " << s->name << " · " << *c << '\n'; }
  }
  std::cout << "You " << you.cards() << " – " << bot.cards() << " Bot (" << ties.size() << " tied)\n";
  if (you.cards() == bot.cards()) std::cout << "Draw.\n";
  else std::cout << "🏆 " << (you.cards() > bot.cards() ? you : bot).name << '\n';
}
