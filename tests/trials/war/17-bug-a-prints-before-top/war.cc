#include "card.h"
#include "stack.h"
Stack p1, p2, c1, c2, tp;
Card held;
void turnOver(Stack &w, Stack &d, const char *name) {
  cout << "** " << name << " pile gets turned over **" << endl;
  while (!w.empty()) {
    cout << "   "; held.write_card(); cout << endl;
    w.top(held);
    d.push(held);
    w.pop();
  }
}
int main() {
  Deck dd; dd.shuffle();
  int k;
  for (cout << "How many? ", cin >> k; k < 1 || k > 26; cin >> k) cout << "No good. How many? ";
  for (int i = 0; i < k; ++i) { c1.push(dd.dealCard()); p1.push(dd.dealCard()); }
  char y;
  do {
    cout << "Draw (y/n)? "; cin >> y;
    if (y == 'y') {
      Card p, c;
      p1.top(p); c1.top(c); p1.pop(); c1.pop();
      cout << "You drew "; p.write_card(); cout << ", computer drew "; c.write_card(); cout << endl;
      if (p.get_value() > c.get_value()) { p2.push(p); p2.push(c); cout << "You win those" << endl; }
      else if (p.get_value() < c.get_value()) { c2.push(c); c2.push(p); cout << "Computer wins those" << endl; }
      else { tp.push(p); tp.push(c); cout << "A tie" << endl; }
      if (c1.empty() && !c2.empty()) turnOver(c2, c1, "Computer's");
      if (p1.empty() && !p2.empty()) turnOver(p2, p1, "Your");
    }
  } while (y == 'y' && p1.size() && c1.size());
  int P = p1.size() + p2.size(), C = c1.size() + c2.size();
  cout << "You hold " << P << ". Computer holds " << C << ". Tie pile holds " << tp.size() << "." << endl;
  cout << (P > C ? "You win." : P < C ? "Computer wins." : "Nobody wins.") << endl;
}
