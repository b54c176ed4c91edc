// Student -- draws little cards
#include <iomanip>
#include "stack.h"
void box(const char *who, Card c) {
  const char *r[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
  cout << " .----.\n | " << setw(2) << r[c.get_value()] << " |  " << who << ": ";
  c.write_card();
  cout << "\n |  " << "CDHS"[c.get_suit()] << " |\n '----'\n";
}
void over(Stack &w, Stack &d, const char *who) {
  if (!d.empty() || w.empty()) return;
  cout << "(" << who << " win pile ==> draw pile)\n";
  Card c;
  while (w.top(c) == success) { cout << "["; c.write_card(); cout << "] "; w.pop(); d.push(c); }
  cout << "\n";
}
int main() {
  Deck dk; dk.shuffle();
  Stack a, aw, b, bw, t;
  int n = -1;
  while (cin && (n < 1 || n > 26)) { cout << "Deal how many (max 26)? "; cin >> n; }
  for (int i = 0; i < n; i++) { b.push(dk.dealCard()); a.push(dk.dealCard()); }
  for (bool on = true; on;) {
    char k = 0;
    cout << "Flip? (y/n) "; cin >> k; cout << "\n";
    on = k == 'y';
    if (on) {
      Card x, y;
      a.top(x); b.top(y); a.pop(); b.pop();
      box("You", x); box("Computer", y);
      if (x.get_value() > y.get_value()) { cout << ":) yours!\n"; aw.push(x); aw.push(y); }
      else if (y.get_value() > x.get_value()) { cout << ":( computer's!\n"; bw.push(y); bw.push(x); }
      else { cout << ":| tie\n"; t.push(x); t.push(y); }
      over(bw, b, "computer's"); over(aw, a, "your");
      on = a.size() && b.size();
    }
  }
  int p = a.size() + aw.size(), q = b.size() + bw.size();
  cout << "You      " << string(p, '#') << " " << p << "\nComputer " << string(q, '#') << " " << q << "\nTies     " << string(t.size(), '#') << " " << t.size() << "\n";
  cout << (p > q ? "\\o/ You win the war" : p < q ? "T_T You lose the war" : "-_- Stalemate") << endl;
}
