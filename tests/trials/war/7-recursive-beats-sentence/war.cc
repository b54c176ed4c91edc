// Student. I took the Scheme course last term, so no loops.
#include "card.h"
#include "stack.h"

struct Table { Stack yd, yw, cd, cw, out; };

Card next_of(Stack &s) { Card c; s.top(c); s.pop(); return c; }

int read_size() {
  int n;
  cout << "Size of each hand? ";
  if (!(cin >> n)) exit(1);
  if (0 < n && n < 27) return n;
  cout << "A hand holds between 1 and 26 cards.\n";
  return read_size();
}

void deal(Deck &d, Table &t, int n) {
  if (n == 0) return;
  t.cd.push(d.dealCard());
  t.yd.push(d.dealCard());
  deal(d, t, n - 1);
}

void pour(Stack &from, Stack &to, const char *whose) {
  if (from.empty()) return;
  Card c = next_of(from);
  to.push(c);
  c.write_card();
  cout << " returns to " << whose << " draw pile.\n";
  pour(from, to, whose);
}

void say(const char *a, Card x, const char *b, Card y) {
  cout << a; x.write_card(); cout << b; y.write_card(); cout << ".\n";
}

void play(Table &t) {
  if (t.yd.empty() || t.cd.empty()) return;
  char c = 'n';
  cout << "Turn a card (y/n)? ";
  cin >> c;
  if (c != 'y') return;
  Card y = next_of(t.yd), m = next_of(t.cd);
  if (y.get_value() > m.get_value()) { say("Your ", y, " beats the computer's ", m); t.yw.push(y); t.yw.push(m); }
  else if (y.get_value() < m.get_value()) { say("The computer's ", m, " beats your ", y); t.cw.push(m); t.cw.push(y); }
  else { say("Your ", y, " ties the computer's ", m); t.out.push(y); t.out.push(m); }
  if (t.cd.empty()) pour(t.cw, t.cd, "the computer's");
  if (t.yd.empty()) pour(t.yw, t.yd, "your");
  play(t);
}

void report(int y, int c, int ties) {
  if (y > c) cout << "You beat the computer, " << y << " cards to " << c;
  else if (c > y) cout << "The computer beat you, " << c << " cards to " << y;
  else cout << "You and the computer drew with " << y << " cards each";
  cout << ". " << ties << " cards were lost to ties.\n";
}

int main() {
  Deck d;
  Table t;
  d.shuffle();
  deal(d, t, read_size());
  play(t);
  report(t.yd.size() + t.yw.size(), t.cd.size() + t.cw.size(), t.out.size());
}
