#include "stack.h"
#include "card.h"
struct Piles { Stack d, w; };
void flipIfNeeded(Piles &p) {
  if (p.d.empty())
    for (Card c; p.w.top(c) == success; p.w.pop()) {
      cout << "flip "; c.write_card(); cout << endl;
      p.d.push(c);
    }
}
int main() {
  Deck deck;
  Piles u, c;
  Stack t;
  int n;
  cout << "Shuffling." << endl;
  cout << "how many cards "; cin >> n;
  while (n > 26) { cout << "too many, how many cards "; cin >> n; }
  for (int i = 0; i < n; i++) { c.d.push(deck.dealCard()); u.d.push(deck.dealCard()); }
  char a = 'y';
  while (a == 'y' && !u.d.empty() && !c.d.empty()) {
    cout << "play y/n "; cin >> a;
    if (a == 'y') {
      Card x, y;
      u.d.top(x); u.d.pop(); c.d.top(y); c.d.pop();
      cout << "user "; x.write_card(); cout << endl << "comp "; y.write_card(); cout << endl;
      if (x.get_value() > y.get_value()) { u.w.push(x); u.w.push(y); cout << "user won round" << endl; }
      else if (x.get_value() < y.get_value()) { c.w.push(y); c.w.push(x); cout << "comp won round" << endl; }
      else { t.push(x); t.push(y); cout << "tie" << endl; }
      flipIfNeeded(c); flipIfNeeded(u);
    }
  }
  cout << "user cards " << u.d.size() << endl << "comp cards " << c.d.size() << endl << "tie cards " << t.size() << endl;
  int lead = u.d.size() + u.w.size() - c.d.size() - c.w.size();
  cout << (lead > 0 ? "user won" : lead < 0 ? "comp won" : "tie game") << endl;
}
