#include "card.h"
#include "stack.h"
class Game {
public:
  Stack pDraw, pWin, cDraw, cWin, tied;
  void deal() {
    Deck d; int n;
    d.shuffle();
    do { cout << "Cards each (1-26)? "; cin >> n; } while (n < 1 || n > 26);
    for (int i = 0; i < n; i++) { pDraw.push(d.dealCard()); cDraw.push(d.dealCard()); }
  }
  void empty_into(Stack &a, Stack &b) {
    Card c;
    while (a.top(c) == success) { a.pop(); b.push(c); cout << "Putting back "; c.write_card(); cout << "\n"; }
  }
  void turn() {
    Card p, c;
    pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
    cout << "Player - "; p.write_card(); cout << "\nComputer - "; c.write_card(); cout << "\n";
    if (p.get_value() > c.get_value()) { pWin.push(p); pWin.push(c); cout << "Player wins turn\n"; }
    else if (p.get_value() < c.get_value()) { cWin.push(c); cWin.push(p); cout << "Computer wins turn\n"; }
    else { tied.push(p); tied.push(c); cout << "Turn tied\n"; }
    if (pDraw.empty() || cDraw.empty()) { empty_into(cWin, cDraw); empty_into(pWin, pDraw); }
  }
};
int main() {
  Game g;
  g.deal();
  while (!g.pDraw.empty() && !g.cDraw.empty()) {
    char c;
    cout << "Take a turn (y/n)? "; cin >> c;
    if (c != 'y') { cout << "Goodbye\n"; return 0; }
    g.turn();
  }
  int p = g.pDraw.size() + g.pWin.size(), c = g.cDraw.size() + g.cWin.size();
  cout << "Player count " << p << "\nComputer count " << c << "\nTie count " << g.tied.size() << "\n";
  cout << (p > c ? "Player wins\n" : c > p ? "Computer wins\n" : "Tie\n");
}
