#include "stack.h"
#include "card.h"
// Student hw2

void mv(Stack &x, Stack &y, const char *s) {
  Card c;
  if (y.empty())
    while (x.top(c) == success) { x.pop(); y.push(c); cout << s << " recycles "; c.write_card(); cout << endl; }
}

int main() {
  Stack p, pw, c, cw, t;
  Deck d;
  d.shuffle();
  int n = 99;
  while (n > 26 || n < 1) { cout << "hand size 1-26? "; cin >> n; }
  for (int i = 0; i < n * 2; i++) (i % 2 ? p : c).push(d.dealCard());
  bool stop = false;
  while (!stop) {
    char k;
    cout << "play y/n? ";
    cin >> k;
    if (k == 'y') {
      Card a, b;
      p.top(a); c.top(b); p.pop(); c.pop();
      cout << "player "; a.write_card(); cout << " / comp "; b.write_card();
      if (a.get_value() > b.get_value()) { cout << " / player wins\n"; pw.push(a); pw.push(b); }
      else if (a.get_value() < b.get_value()) { cout << " / comp wins\n"; cw.push(b); cw.push(a); }
      else { cout << " / tie\n"; t.push(a); t.push(b); }
      mv(cw, c, "comp");
      mv(pw, p, "player");
    }
    stop = k != 'y' || p.empty() || c.empty();
  }
  cout << "player " << p.size() + pw.size() << " / comp " << c.size() + cw.size() << " / ties " << t.size() << endl;
  if (p.size() + pw.size() > c.size() + cw.size())
    cout << "game over, player wins" << endl;
  else
    cout << "game over, comp wins" << endl;
}
