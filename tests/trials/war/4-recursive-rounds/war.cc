// Student. I did Racket last term so there are no loops in here.
#include "stack.h"
struct Table { Stack ud, uw, cd, cw, tie; };

int readSize() {
  int n;
  if (!(cin >> n)) exit(1);
  if (1 <= n && n <= 26) return n;
  cout << "Please give a number between 1 and 26: ";
  return readSize();
}
void deal(Deck &d, Table &t, int n) {
  if (n == 0) return;
  t.cd.push(d.dealCard());
  t.ud.push(d.dealCard());
  deal(d, t, n - 1);
}
void pour(Stack &a, Stack &b, const char *owner) {
  Card c;
  if (a.top(c) != success) return;
  c.write_card();
  cout << " goes back to " << owner << " draw pile\n";
  a.pop(); b.push(c);
  pour(a, b, owner);
}
void play(Table &t) {
  if (t.ud.empty() || t.cd.empty()) return;
  char a = 'n';
  cout << "Another round (y/n)? ";
  cin >> a;
  if (a != 'y') return;
  Card u, c;
  t.ud.top(u); t.ud.pop(); t.cd.top(c); t.cd.pop();
  cout << "Your "; u.write_card();
  if (u.get_value() > c.get_value()) { cout << " beats"; t.uw.push(u); t.uw.push(c); }
  else if (u.get_value() < c.get_value()) { cout << " loses to"; t.cw.push(c); t.cw.push(u); }
  else { cout << " ties with"; t.tie.push(u); t.tie.push(c); }
  cout << " the computer's "; c.write_card(); cout << ".\n";
  if (t.cd.empty()) pour(t.cw, t.cd, "the computer's");
  if (t.ud.empty()) pour(t.uw, t.ud, "your");
  play(t);
}
int main() {
  Deck d; Table t;
  d.shuffle();
  cout << "Size of each hand: ";
  deal(d, t, readSize());
  play(t);
  const int u = t.ud.size() + t.uw.size(), c = t.cd.size() + t.cw.size();
  cout << "Your " << u << " cards " << (u > c ? "beat" : u < c ? "lose to" : "tie with") << " the computer's " << c
       << ". (" << t.tie.size() << " in the tie pile.)\n";
}
