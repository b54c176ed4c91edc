#include "stack.h"
// NOTE: could not get the win pile to move back, so the game is one pass
int main() {
  Deck deck; Stack d1, d2, w1, w2, t; int n; char go = 'y';
  deck.shuffle();
  cout << "Cards per player (1-26): "; cin >> n;
  while (n < 1 || n > 26) { cout << "Try again: "; cin >> n; }
  for (int i = 0; i < n; i++) { d2.push(deck.dealCard()); d1.push(deck.dealCard()); }
  while (!d1.empty() && go == 'y') {
    cout << "Draw (y/n)? "; cin >> go;
    if (go == 'y') {
      Card a, b;
      d1.top(a); d2.top(b); d1.pop(); d2.pop();
      cout << "You drew "; a.write_card(); cout << ". Computer drew "; b.write_card(); cout << ".\n";
      if (a.get_value() > b.get_value()) { w1.push(a); w1.push(b); cout << "You win the round.\n"; }
      else if (b.get_value() > a.get_value()) { w2.push(b); w2.push(a); cout << "Computer wins the round.\n"; }
      else { t.push(a); t.push(b); cout << "Tie.\n"; }
      // if (d1.empty()) moveStack(w1, d1);
      // if (d2.empty()) moveStack(w2, d2);
    }
  }
  int x = d1.size() + w1.size(), y = d2.size() + w2.size();
  cout << "You have " << x << " cards, computer has " << y << " cards.\n";
  if (x > y) cout << "You win.\n"; else if (x < y) cout << "Computer wins.\n"; else cout << "Tie game.\n";
}
