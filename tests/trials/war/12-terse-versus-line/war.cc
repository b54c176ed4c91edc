// war.cc by A. Student
#include "card.h"
#include "stack.h"

ostream &operator<<(ostream &o, const Card &c) { c.write_card(); return o; }

Card pull(Stack &s) { Card c; s.top(c); s.pop(); return c; }

void flip(Stack &d, Stack &w, const char *tag) {
  if (!d.empty()) return;
  while (!w.empty()) {
    Card c = pull(w);
    cout << tag << " recycles " << c << endl;
    d.push(c);
  }
}

int main() {
  Deck k;
  k.shuffle();
  Stack a, aw, b, bw, t;
  int n;
  do { cout << "hand size (1-26)> "; cin >> n; } while (cin && (n < 1 || n > 26));
  for (int i = 0; i < n; i++) { b.push(k.dealCard()); a.push(k.dealCard()); }
  char q = 'y';
  while (q == 'y' && !a.empty() && !b.empty()) {
    cout << "play? y/n> ";
    if (!(cin >> q)) q = 'n';
    if (q == 'y') {
      Card x = pull(a), y = pull(b);
      cout << "User: " << x << "  vs  CPU: " << y << "  =>  ";
      if (x.get_value() > y.get_value()) { aw.push(x); aw.push(y); cout << "User wins\n"; }
      else if (x.get_value() < y.get_value()) { bw.push(y); bw.push(x); cout << "CPU wins\n"; }
      else { t.push(x); t.push(y); cout << "tie\n"; }
      flip(b, bw, "CPU");
      flip(a, aw, "User");
    }
  }
  int u = a.size() + aw.size(), c = b.size() + bw.size();
  cout << "final: User " << u << ", CPU " << c << ", tie pile " << t.size() << endl;
  cout << (u == c ? "tie game" : u > c ? "User wins the game" : "CPU wins the game") << endl;
}
