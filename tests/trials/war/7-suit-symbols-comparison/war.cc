// Student | HW2 | compact display with real suit symbols
#include <array>
#include <sstream>
#include "card.h"
#include "stack.h"

static std::string str(const Card& c) {
  static const std::array<const char*, 4> suit{{"♣", "♦", "♥", "♠"}};
  const int v = c.get_value() + 1;
  std::ostringstream o;
  switch (v) {
    case 1: o << 'A'; break;
    case 11: o << 'J'; break;
    case 12: o << 'Q'; break;
    case 13: o << 'K'; break;
    default: o << v;
  }
  return o.str() + suit[c.get_suit()];
}

struct Pile : Stack {
  Card take() { Card c; top(c); pop(); return c; }
  Pile& operator<<(const Card& c) { push(c); return *this; }
  void refillFrom(Pile& o, const char* who) {
    if (!empty() || o.empty()) return;
    cout << "    (" << who << " restack:";
    while (!o.empty()) { Card c = o.take(); push(c); cout << ' ' << str(c); }
    cout << ")\n";
  }
};

int main() {
  Pile yd, yw, ad, aw, ties;
  Deck deck;
  deck.shuffle();
  int n{};
  cout << "Deal how many? ";
  while (cin >> n and (n < 1 or n > 26)) cout << "(1–26) Deal how many? ";
  while (yd.size() < n) { ad << deck.dealCard(); yd << deck.dealCard(); }
  for (int r = 1; not yd.empty() and not ad.empty(); ++r) {
    char c{};
    cout << "[y/n] ";
    cin >> c;
    if (c != 'y') break;
    const Card y = yd.take(), a = ad.take();
    const int cmp = y.get_value() - a.get_value();
    cout << '#' << r << "  You " << str(y) << (cmp > 0 ? " > " : cmp < 0 ? " < " : " = ") << str(a) << " AI   ";
    if (cmp > 0) { yw << y << a; cout << "You +2\n"; }
    else if (cmp < 0) { aw << a << y; cout << "AI +2\n"; }
    else { ties << y << a; cout << "Ties +2\n"; }
    ad.refillFrom(aw, "AI");
    yd.refillFrom(yw, "your");
  }
  const int y = yd.size() + yw.size(), a = ad.size() + aw.size();
  cout << "You/AI/Ties: " << y << '/' << a << '/' << ties.size() << '\n' << (y > a ? "VICTORY" : y < a ? "DEFEAT" : "DRAW") << '\n';
}
