// war.cc, Student. One line per round.
#include "card.h"
#include "stack.h"
inline int rank_of(const Card &c) { return static_cast<int>(c.get_value()); }
void flip_if_needed(Stack &draw, Stack &wins, const char *tag) {
  if (!draw.empty() || wins.empty()) return;
  cout << "(" << tag << " win pile turned over";
  Card c;
  for (const char *sep = ": "; wins.top(c) == success; sep = "; ") { cout << sep; c.write_card(); draw.push(c); wins.pop(); }
  cout << ")\n";
}
int main() {
  Deck deck; deck.shuffle();
  Stack draw, wins, opp_draw, opp_wins, ties;
  int hand = 0;
  cout << "Size of each hand? ";
  while (cin >> hand && (hand < 1 || hand > 26)) cout << "Try again, 1 to 26? ";
  for (int i = 0; i < hand; ++i) { opp_draw.push(deck.dealCard()); draw.push(deck.dealCard()); }
  auto wanted = [] { char c{}; cout << "Keep going? "; cin >> c; return c == 'y'; };
  while (!draw.empty() && !opp_draw.empty() && wanted()) {
    Card mine, opp; draw.top(mine); opp_draw.top(opp); draw.pop(); opp_draw.pop();
    const int gap = rank_of(mine) - rank_of(opp);
    Stack &dest = gap > 0 ? wins : gap < 0 ? opp_wins : ties;
    dest.push(gap > 0 ? mine : opp); dest.push(gap > 0 ? opp : mine);
    cout << (gap > 0 ? "You win" : gap < 0 ? "You lose" : "You tie") << " with "; mine.write_card();
    cout << " against "; opp.write_card(); cout << ".\n";
    flip_if_needed(opp_draw, opp_wins, "opponent's"); flip_if_needed(draw, wins, "your");
  }
  const int a = draw.size() + wins.size(), b = opp_draw.size() + opp_wins.size();
  cout << "Game over: " << (a > b ? "you win" : a < b ? "you lose" : "tie") << ".\n  " << a << " yours\n  " << b << " opponent's\n  " << ties.size() << " tied\n";
}
