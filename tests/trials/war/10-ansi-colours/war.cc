#include "stack.h"
#define GREEN "\033[32m"
#define RED "\033[31m"
#define OFF "\033[0m"
#define TAKE(s, c) (s.top(c), s.pop())
// red suits print in red
void pretty(Card c) { if (c.get_suit() == Hearts || c.get_suit() == Diamonds) cout << RED; c.write_card(); cout << OFF "\n"; }
void wrap(Stack &w, Stack &d) { Card c; while (TAKE(w, c) == success) { d.push(c); cout << "↻ "; pretty(c); } }
int main() {
  Deck d; Stack u, uw, k, kw, t; Card x, y; int n; char r = 'y';
  d.shuffle();
  cout << "♠ ♥ WAR ♦ ♣\n";
  do { cout << "Hand size (1–26) ▸ "; cin >> n; } while (n < 1 || n > 26);
  for (; n > 0; --n) { k.push(d.dealCard()); u.push(d.dealCard()); }
  while (r == 'y' && u.size() * k.size() != 0) {
    cout << "Flip? (y/n) ▸ "; cin >> r;
    if (r == 'y') {
      TAKE(u, x); TAKE(k, y);
      cout << "You      │ "; pretty(x); cout << "Computer │ "; pretty(y);
      if (x.get_value() > y.get_value()) { cout << GREEN "✔ You win the round" OFF "\n"; uw.push(x); uw.push(y); }
      else if (x.get_value() < y.get_value()) { cout << RED "✘ You lose the round" OFF "\n"; kw.push(y); kw.push(x); }
      else { cout << "= Tie\n"; t.push(x); t.push(y); }
      if (k.empty()) wrap(kw, k);
      if (u.empty()) wrap(uw, u);
    }
  }
  int a = u.size() + uw.size(), b = k.size() + kw.size();
  cout << "You      │ " << a << " cards\nComputer │ " << b << " cards\nTies     │ " << t.size() << " cards\n";
  cout << (a > b ? GREEN "🎉 You win!" : a < b ? RED "You lose!" : "It’s a draw") << OFF "\n";
}
