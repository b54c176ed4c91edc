#include "stack.h"
#include "card.h"
Stack pDraw, pWin, cDraw, cWin, discard;
void award(Stack &s, Card p, Card c)
{
  s.push(p);
  s.push(c);
}
void restack(Stack &w, Stack &d, const char *n)
{
  Card t;
  if (d.empty())
    while (w.top(t) == success) { w.pop(); d.push(t); cout << n << " restacks "; t.write_card(); cout << endl; }
}
int main()
{
  Deck deck; deck.shuffle();
  int k;
  do { cout << "Give me a hand size between 1 and 26: "; cin >> k; } while (k < 1 || k > 26);
  while (k > 0) { cDraw.push(deck.dealCard()); pDraw.push(deck.dealCard()); k--; }
  bool run = true;
  while (run) {
    char r; cout << "Battle? (y/n) "; cin >> r;
    if (r == 'y') {
      Card p, c;
      pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
      cout << "Player has "; p.write_card(); cout << ", computer has "; c.write_card(); cout << endl;
      if (p.get_value() > c.get_value()) { cout << "Player gets them" << endl; award(pWin, p, c); }
      else if (p.get_value() < c.get_value()) { cout << "Computer gets them" << endl; award(cWin, p, c); }
      else { cout << "No one gets them" << endl; award(discard, p, c); }
      restack(cWin, cDraw, "Computer"); restack(pWin, pDraw, "Player");
    }
    run = r == 'y' && !pDraw.empty() && !cDraw.empty();
  }
  int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
  cout << "Player cards: " << p << "  Computer cards: " << c << "  Discards: " << discard.size() << endl;
  if (p > c) cout << "Player won!" << endl; else if (c > p) cout << "Computer won!" << endl; else cout << "Draw!" << endl;
}
