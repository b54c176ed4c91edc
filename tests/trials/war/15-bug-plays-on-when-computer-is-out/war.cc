#include "stack.h"
void swapPiles(Stack &win, Stack &draw) {
  Card c;
  while (win.size() > 0) { win.top(c); draw.push(c); win.pop(); cout << "move "; c.write_card(); cout << endl; }
}
int main() {
  Deck d; Stack pDraw, pWin, cDraw, cWin, tie; Card p, c; int n; char r; bool over = false;
  d.shuffle();
  cout << "Cards each: "; cin >> n;
  while (n < 1 || n > 26) { cout << "Invalid. Cards each: "; cin >> n; }
  for (int i = 0; i < n; i++) { cDraw.push(d.dealCard()); pDraw.push(d.dealCard()); }
  while (!over) {
    cout << "Continue? (y/n) "; cin >> r;
    if (r != 'y') over = true;
    else {
      pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
      cout << "You: "; p.write_card(); cout << endl << "Computer: "; c.write_card(); cout << endl;
      if (p.get_value() > c.get_value()) { pWin.push(p); pWin.push(c); cout << "You win round" << endl; }
      else if (p.get_value() < c.get_value()) { cWin.push(c); cWin.push(p); cout << "Computer wins round" << endl; }
      else { tie.push(p); tie.push(c); cout << "Tie round" << endl; }
      if (cDraw.empty()) swapPiles(cWin, cDraw);
      if (pDraw.empty()) swapPiles(pWin, pDraw);
      if (pDraw.empty() && pWin.empty()) over = true;
      if (cDraw.empty() && pWin.empty() && pDraw.empty()) over = true;
    }
  }
  int a = pDraw.size() + pWin.size(), b = cDraw.size() + cWin.size();
  cout << "You: " << a << " cards" << endl << "Computer: " << b << " cards" << endl << "Tie: " << tie.size() << " cards" << endl;
  cout << (a > b ? "You win" : a < b ? "Computer wins" : "Draw") << endl;
}
