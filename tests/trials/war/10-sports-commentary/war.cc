#include "stack.h"
// Student -- live from the card table
struct Team { const char *name; Stack bench, trophies; Card up; };
int pts(Team &t) { return t.bench.size() + t.trophies.size(); }
void step(Team &t) { t.bench.top(t.up); t.bench.pop(); cout << t.name << " comes out with the "; t.up.write_card(); cout << "!\n"; }
void goal(Team &w, Team &l) { w.trophies.push(w.up); w.trophies.push(l.up); cout << w.name << " SCORES!\n"; }
void subs(Team &t) {
  if (t.bench.empty())
    while (t.trophies.top(t.up) == success) { t.trophies.pop(); t.bench.push(t.up); cout << "  Subbing in for " << t.name << ": "; t.up.write_card(); cout << "\n"; }
}
int main() {
  Team h, c; h.name = "Player"; c.name = "Computer";
  Stack out; Deck d; d.shuffle(); int n; char a;
  cout << "Good evening folks and welcome to WAR!\nCards per side? ";
  while (cin >> n, n < 1 || n > 26) cout << "Flag on the play! 1 to 26 only: ";
  while (n--) { c.bench.push(d.dealCard()); h.bench.push(d.dealCard()); }
  while (pts(h) && pts(c) && (cout << "Play on? (y/n) ", cin >> a) && a == 'y') {
    step(h); step(c);
    if (h.up.get_value() > c.up.get_value()) goal(h, c);
    else if (h.up.get_value() < c.up.get_value()) goal(c, h);
    else { cout << "Dead heat, folks!\n"; out.push(h.up); out.push(c.up); }
    subs(c); subs(h);
    cout << (pts(h) == pts(c) ? "All square" : pts(h) > pts(c) ? "Player leads" : "Computer leads") << " at " << pts(h) << "-" << pts(c) << ".\n";
  }
  cout << "There's the whistle! Player " << pts(h) << ", Computer " << pts(c) << ", with " << out.size() << " in the tie pile.\n";
  if (pts(h) == pts(c)) cout << "It ends in a draw!\n";
  else cout << (pts(h) > pts(c) ? h : c).name << " takes home the trophy!\n";
}
