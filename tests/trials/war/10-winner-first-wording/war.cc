#include "stack.h"
// hw2 Student. says who won first, then why
template <class S> Card popped(S &s) { Card c; s.top(c); s.pop(); return c; }
void win(Stack &p, Card hi, Card lo, const char *head) {
  cout << head; hi.write_card(); cout << " over "; lo.write_card(); cout << endl;
  p.push(hi); p.push(lo);
}
void reset(Stack &d, Stack &w, const char *s) {
  if (d.size() || w.empty()) return;
  cout << s << " new draw pile, bottom to top:";
  while (w.size()) { Card c = popped(w); d.push(c); cout << " ["; c.write_card(); cout << "]"; }
  cout << endl;
}
int main() {
  Stack a, aw, b, bw, t; Deck d; int n; char k;
  d.shuffle();
  do cout << "how many cards (26 max, 1 min): ", cin >> n; while (n < 1 || n > 26);
  while (n--) b.push(d.dealCard()), a.push(d.dealCard());
  while (a.size() && b.size() && cout << "hit y for a round, n to stop: " && cin >> k && k == 'y') {
    Card x = popped(a), y = popped(b);
    if (x.get_value() > y.get_value()) win(aw, x, y, "You win with ");
    else if (y.get_value() > x.get_value()) win(bw, y, x, "Computer wins with ");
    else { cout << "Tie between your "; x.write_card(); cout << " and computer's "; y.write_card(); cout << endl; t.push(x); t.push(y); }
    reset(b, bw, "Computer's"); reset(a, aw, "Your");
  }
  int u = a.size() + aw.size(), c = b.size() + bw.size();
  if (u > c) cout << "You win the game with " << u << " cards to the computer's " << c;
  else if (c > u) cout << "Computer wins the game with " << c << " cards to your " << u;
  else cout << "Game tied at " << u << " cards each";
  cout << " (" << t.size() << " in tie pile)" << endl;
}
