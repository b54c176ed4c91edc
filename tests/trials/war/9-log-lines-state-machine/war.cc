// Student. The game as a state machine.
#include "card.h"
#include "stack.h"
enum State { ASK, PLAY, REFILL, END };
void mv(Stack &w, Stack &d, const char *o) {
  Card c;
  while (w.top(c) == success) { w.pop(); d.push(c); cout << "[move] " << o << " "; c.write_card(); cout << endl; }
}
int main() {
  Deck k; Stack ud, uw, cd, cw, t; Card u, c; int n = 0; char a;
  k.shuffle();
  cout << "[init] deck shuffled\n[input] hand size: ";
  while (cin >> n && (n < 1 || n > 26)) cout << "[error] expected 1-26\n[input] hand size: ";
  for (int i = 0; i < n; i++) { cd.push(k.dealCard()); ud.push(k.dealCard()); }
  State s = ASK;
  while (s != END) switch (s) {
    case ASK:
      cout << "[input] continue y/n: ";
      s = (cin >> a && a == 'y') ? PLAY : END; break;
    case PLAY:
      ud.top(u); ud.pop(); cd.top(c); cd.pop();
      cout << "[card] user "; u.write_card(); cout << "\n[card] computer "; c.write_card(); cout << "\n[round] winner=";
      if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "user\n"; }
      else if (u.get_value() < c.get_value()) { cw.push(c); cw.push(u); cout << "computer\n"; }
      else { t.push(u); t.push(c); cout << "tie\n"; }
      s = REFILL; break;
    default:
      if (cd.empty()) mv(cw, cd, "computer");
      if (ud.empty()) mv(uw, ud, "user");
      s = cd.empty() || ud.empty() ? END : ASK;
  }
  int x = ud.size() + uw.size(), y = cd.size() + cw.size();
  cout << "[end] user=" << x << " computer=" << y << " tie=" << t.size() << "\n[end] winner=" << (x > y ? "user" : y > x ? "computer" : "tie") << endl;
}
