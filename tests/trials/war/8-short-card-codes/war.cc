// prints cards the way poker sites do, QD = queen of diamonds
#include "stack.h"
#include "card.h"
#include <string>
string code(Card c) {
  string r = c.get_value() == Ten ? "10" : string(1, "A23456789TJQK"[c.get_value()]);
  return r + "CDHS"[c.get_suit()];
}
void cycle(Stack& w, Stack& d, string who) {
  if (!d.empty() || w.empty()) return;
  cout << who << " flips win pile:";
  Card c;
  while (!w.top(c)) { cout << " " << code(c); d.push(c); w.pop(); }
  cout << endl;
}
int main() {
  Deck deck; deck.shuffle();
  Stack a, aw, b, bw, muck;
  int n = -1;
  cout << "cards each? ";
  while (cin >> n && (n < 1 || n > 26)) cout << "1-26 only: ";
  for (int i = 0; i < n; i++) { b.push(deck.dealCard()); a.push(deck.dealCard()); }
  bool live = true;
  while (live) {
    char k = 0; cout << "deal? (y/n) "; cin >> k;
    if (k == 'y') {
      Card x, y; a.top(x); b.top(y); a.pop(); b.pop();
      cout << "You [" << code(x) << "]  Dealer [" << code(y) << "]  ";
      if (x.get_value() > y.get_value()) { aw.push(x); aw.push(y); cout << "you win\n"; }
      else if (x.get_value() < y.get_value()) { bw.push(y); bw.push(x); cout << "dealer wins\n"; }
      else { muck.push(x); muck.push(y); cout << "push\n"; }
      cycle(bw, b, "Dealer"); cycle(aw, a, "Player");
    }
    live = k == 'y' && a.size() && b.size();
  }
  int p = a.size() + aw.size(), q = b.size() + bw.size();
  cout << "Final " << p << "-" << q << " (you-dealer), " << muck.size() << " pushed\n";
  cout << (p > q ? "You beat the dealer" : p < q ? "The dealer beats you" : "Split pot") << endl;
}
