// war using recursion since we just learned it
#include "stack.h"
#include "card.h"

int askSize() {
  int n;
  cout << "number of cards each? ";
  cin >> n;
  if (n > 0 && n < 27) return n;
  cout << "out of range\n";
  return askSize();
}
void deal(Deck &d, Stack &c, Stack &u, int n) {
  if (n == 0) return;
  c.push(d.dealCard());
  u.push(d.dealCard());
  deal(d, c, u, n - 1);
}
void pour(Stack &w, Stack &d, const char *who) {
  Card k;
  if (w.top(k) != success) return;
  cout << who << " win -> draw: "; k.write_card(); cout << '\n';
  w.pop(); d.push(k);
  pour(w, d, who);
}
void play(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &t) {
  if (ud.empty() || cd.empty()) return;
  char c = 'n';
  cout << "keep going (y/n)? ";
  cin >> c;
  if (c != 'y') return;
  Card u, k;
  ud.top(u); ud.pop(); cd.top(k); cd.pop();
  cout << "computer: "; k.write_card(); cout << "\nuser: "; u.write_card(); cout << '\n';
  if (u.get_value() > k.get_value()) { uw.push(u); uw.push(k); cout << "user wins round\n"; }
  else if (u.get_value() < k.get_value()) { cw.push(k); cw.push(u); cout << "computer wins round\n"; }
  else { t.push(k); t.push(u); cout << "tie round\n"; }
  if (cd.empty()) pour(cw, cd, "computer");
  if (ud.empty()) pour(uw, ud, "user");
  play(ud, uw, cd, cw, t);
}
int main() {
  Deck d; Stack ud, uw, cd, cw, t;
  d.shuffle();
  deal(d, cd, ud, askSize());
  play(ud, uw, cd, cw, t);
  int u = ud.size() + uw.size(), c = cd.size() + cw.size();
  cout << "computer " << c << " cards\nuser " << u << " cards\nties " << t.size() << " cards\n";
  cout << (u > c ? "user wins game" : c > u ? "computer wins game" : "tie game") << endl;
}
