#include "stack.h"
#include "card.h"
ostream &operator<<(ostream &o, const Card &c) { c.write_card(); return o; }
// Post: if draw was empty, win has been turned onto it. Returns false if no cards at all.
bool ready(Stack &draw, Stack &win, const char *tag) {
  if (draw.empty())
    for (int k = win.size(); k > 0; k--) {
      Card c; win.top(c); win.pop(); draw.push(c);
      cout << "[" << tag << " pile turnover] " << c << endl;
    }
  return !draw.empty();
}
int main() {
  Deck deck; Stack ud, uw, cd, cw, ties;
  int n;
  cout << "Cards in a hand (max 26): "; cin >> n;
  while (n < 1 || n > 26) { cout << (n < 1 ? "Too few" : "Too many") << ", re-enter: "; cin >> n; }
  deck.shuffle();
  while (ud.size() < n) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
  bool alive = true;
  for (int r = 1; alive; r++) {
    char a = 'n';
    cout << "Continue? [y/n] "; cin >> a;
    alive = a == 'y';
    if (alive) {
      Card u, c; ud.top(u); cd.top(c); ud.pop(); cd.pop();
      cout << "#" << r << "  You: " << u << " | Computer: " << c << " | ";
      if (u.get_value() > c.get_value()) { cout << "you win"; uw.push(u); uw.push(c); }
      else if (u.get_value() < c.get_value()) { cout << "you lose"; cw.push(c); cw.push(u); }
      else { cout << "tie"; ties.push(c); ties.push(u); }
      cout << endl;
      bool compOk = ready(cd, cw, "computer"), userOk = ready(ud, uw, "your");
      alive = compOk && userOk;
    }
  }
  int u = ud.size() + uw.size(), c = cd.size() + cw.size();
  cout << "You: " << ud.size() << " draw + " << uw.size() << " win = " << u << " cards" << endl;
  cout << "Computer: " << cd.size() << " draw + " << cw.size() << " win = " << c << " cards" << endl;
  cout << "Tie pile: " << ties.size() << " cards" << endl;
  cout << "Final result: " << (u > c ? "you win" : u < c ? "you lose" : "tie") << endl;
}
