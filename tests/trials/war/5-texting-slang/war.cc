// Student. its 3am
#include "stack.h"
#include "card.h"
#define GRAB(s, c) s.top(c); s.pop()
#define SAY(t, c) cout << t; c.write_card(); cout << "\n"

Stack u, u2, comp, comp2, rip;

// true if theres still a game
bool doRound() {
  Card x, y, z;
  GRAB(u, x); GRAB(comp, y);
  SAY("u pulled ", x); SAY("comp pulled ", y);
  if (x.get_value() > y.get_value()) { cout << "ez, u got that one\n"; u2.push(x); u2.push(y); }
  else if (x.get_value() != y.get_value()) { cout << "oof comp got that one\n"; comp2.push(y); comp2.push(x); }
  else { cout << "bruh same card, tie\n"; rip.push(x); rip.push(y); }
  if (!comp.size()) while (comp2.size()) { GRAB(comp2, z); comp.push(z); SAY("back in comps draw pile: ", z); }
  if (!u.size()) while (u2.size()) { GRAB(u2, z); u.push(z); SAY("back in ur draw pile: ", z); }
  return u.size() && comp.size();
}

int main() {
  Deck d; d.shuffle();
  int n; char c;
  cout << "yo how many cards "; cin >> n;
  while (n < 1 || n > 26) { cout << "lol no. 1-26 "; cin >> n; }
  for (; n; n--) { comp.push(d.dealCard()); u.push(d.dealCard()); }
  do { cout << "u in? y/n "; cin >> c; } while (c == 'y' && doRound());
  int a = u.size() + u2.size(), b = comp.size() + comp2.size();
  cout << "ok so u got " << a << ", comp got " << b << ", tie pile got " << rip.size() << "\n";
  if (a > b) cout << "gg u won\n"; else if (a < b) cout << "gg u lost\n"; else cout << "gg its a tie\n";
}
