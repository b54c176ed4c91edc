// Student. No loops (I took Scheme last term)
#include "stack.h"
struct Table { Stack pd, pw, cd, cw, tie; };
int hand() { int n = 1; cout << "cards each? "; cin >> n; return n >= 1 && n <= 26 ? n : (cout << "between 1 and 26, please. ", hand()); }
void deal(Deck &d, Table &t, int n) { if (n) { t.cd.push(d.dealCard()); t.pd.push(d.dealCard()); deal(d, t, n - 1); } }
Card car(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void rev(Stack &a, Stack &b) { if (!a.empty()) { Card c = car(a); b.push(c); cout << "turning "; c.write_card(); cout << '\n'; rev(a, b); } }
void cons2(Stack &s, Card a, Card b, const char *m) { s.push(a); s.push(b); cout << m << '\n'; }
void play(Table &t) {
  if (t.pd.empty() || t.cd.empty()) return;
  char a = 'n'; cout << "another? "; cin >> a;
  if (a != 'y') return;
  Card p = car(t.pd), c = car(t.cd);
  cout << "yours: "; p.write_card(); cout << "; theirs: "; c.write_card(); cout << "; ";
  p.get_value() > c.get_value() ? cons2(t.pw, p, c, "yours wins") : p.get_value() < c.get_value() ? cons2(t.cw, c, p, "theirs wins") : cons2(t.tie, p, c, "neither wins");
  if (t.cd.empty()) rev(t.cw, t.cd);
  if (t.pd.empty()) rev(t.pw, t.pd);
  play(t);
}
int main() {
  Deck d; Table t; d.shuffle(); deal(d, t, hand()); play(t);
  int p = t.pd.size() + t.pw.size(), c = t.cd.size() + t.cw.size();
  cout << "you have " << p << ", they have " << c << ", " << t.tie.size() << " tied.\n" << (p > c ? "you win." : p < c ? "they win." : "a draw.") << '\n';
}
