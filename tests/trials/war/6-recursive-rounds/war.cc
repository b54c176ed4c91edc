// Student. Took Scheme last term, so: no loops.
#include "stack.h"
#include "card.h"

struct Table { Stack ud, uw, cd, cw, t; };

int askSize() {
  int n;
  cout << "Deal how many? ";
  if (!(cin >> n)) exit(1);
  if (n >= 1 && n <= 26) return n;
  cout << "Can't deal " << n << ".\n";
  return askSize();
}

void deal(Table &g, Deck &d, int n) {
  if (n == 0) return;
  g.cd.push(d.dealCard());
  g.ud.push(d.dealCard());
  deal(g, d, n - 1);
}

Card car(Stack &s) { Card c; s.top(c); s.pop(); return c; }

void pour(Stack &a, Stack &b) {
  if (a.empty()) return;
  Card c = car(a);
  cout << "(move "; c.write_card(); cout << ")\n";
  b.push(c);
  pour(a, b);
}

void play(Table &g) {
  if (g.ud.empty() || g.cd.empty()) return;
  char r = 0;
  cout << "Turn a card? ";
  cin >> r;
  if (r != 'y') return;
  Card u = car(g.ud), c = car(g.cd);
  int d = u.get_value() - c.get_value();
  u.write_card();
  cout << " (you) " << (d > 0 ? ">" : d < 0 ? "<" : "=") << " ";
  c.write_card();
  cout << " (computer)\n" << (d > 0 ? "Yours." : d < 0 ? "Computer's." : "Tied.") << "\n";
  Stack &dest = d > 0 ? g.uw : d < 0 ? g.cw : g.t;
  dest.push(d > 0 ? u : c);
  dest.push(d > 0 ? c : u);
  if (g.cd.empty()) pour(g.cw, g.cd);
  if (g.ud.empty()) pour(g.uw, g.ud);
  play(g);
}

int main() {
  Table g;
  Deck d;
  d.shuffle();
  deal(g, d, askSize());
  play(g);
  int u = g.ud.size() + g.uw.size(), c = g.cd.size() + g.cw.size();
  if (u > c) cout << "You win, " << u << " cards to " << c;
  else if (c > u) cout << "The computer wins, " << c << " cards to " << u;
  else cout << "A draw at " << u << " cards each";
  cout << ", with " << g.t.size() << " in the tie pile.\n";
}
