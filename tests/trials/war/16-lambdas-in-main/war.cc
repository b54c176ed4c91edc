#include <string>
#include "card.h"
#include "stack.h"
int main() {
  Stack ud, uw, cd, cw, tied;
  Deck deck;
  auto grab = [](Stack &s) { Card c; s.top(c); s.pop(); return c; };
  auto yes = [] { string s; cout << "\nStill in? [y/n]: "; cin >> s; return s == "y" || s == "Y"; };
  auto rebuild = [&](Stack &d, Stack &w, string who) {
    if (d.size() || !w.size()) return;
    cout << "Rebuilding " << who << " stack with";
    while (w.size()) { Card c = grab(w); d.push(c); cout << " ["; c.write_card(); cout << "]"; }
    cout << "\n";
  };
  deck.shuffle();
  int n{};
  cout << "Starting cards: ";
  while (cin >> n, n < 1 || n > 26) cout << "Pick something in 1..26: ";
  for (int i{}; i < n; ++i) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
  while (ud.size() && cd.size() && yes()) {
    auto u = grab(ud);
    auto c = grab(cd);
    cout << "["; u.write_card(); cout << "] vs ["; c.write_card(); cout << "] ... ";
    if (u.get_value() == c.get_value()) { for (auto k : {u, c}) tied.push(k); cout << "a wash.\n"; }
    else if (u.get_value() > c.get_value()) { for (auto k : {u, c}) uw.push(k); cout << "you score!\n"; }
    else { for (auto k : {c, u}) cw.push(k); cout << "computer scores.\n"; }
    rebuild(cd, cw, "the computer's");
    rebuild(ud, uw, "your");
  }
  auto you = ud.size() + uw.size(), cpu = cd.size() + cw.size();
  cout << "\nYou " << you << " - " << cpu << " Computer (" << tied.size() << " set aside)\n";
  cout << (you > cpu ? "You come out on top." : you < cpu ? "The computer comes out on top." : "Level scores, no winner.") << "\n";
}
