#include "stack.h"
#include "card.h"
int power(Card c) { return c.get_value() == Ace ? 14 : c.get_value() + 1; }
void restock(Stack &d, Stack &w) {
  Card c;
  if (d.size() == 0)
    while (w.size() > 0) { w.top(c); w.pop(); d.push(c); cout << "Restocking "; c.write_card(); cout << endl; }
}
int main() {
  Deck deck; Stack a, aw, b, bw, t;
  int n; char c;
  cout << "~~ War ~~" << endl;
  deck.shuffle();
  do { cout << "How big should the hands be? "; cin >> n; } while (n < 1 || n > 26);
  for (int i = 0; i < n; i++) { b.push(deck.dealCard()); a.push(deck.dealCard()); }
  while (!a.empty() && !b.empty()) {
    cout << "Battle? (y/n) "; cin >> c;
    if (c != 'y') break;
    Card x, y;
    a.top(x); a.pop(); b.top(y); b.pop();
    cout << "You turn up "; x.write_card(); cout << endl;
    cout << "Computer turns up "; y.write_card(); cout << endl;
    if (power(x) > power(y)) { aw.push(x); aw.push(y); cout << "Your round." << endl; }
    else if (power(y) > power(x)) { bw.push(y); bw.push(x); cout << "Computer's round." << endl; }
    else { t.push(x); t.push(y); cout << "Tied round." << endl; }
    restock(b, bw); restock(a, aw);
  }
  int s1 = a.size() + aw.size(), s2 = b.size() + bw.size();
  cout << "Your cards: " << s1 << "\nComputer's cards: " << s2 << "\nTie cards: " << t.size() << endl;
  if (s1 > s2) cout << "You won the game." << endl;
  else if (s2 > s1) cout << "Computer won the game." << endl;
  else cout << "The game is tied." << endl;
}
