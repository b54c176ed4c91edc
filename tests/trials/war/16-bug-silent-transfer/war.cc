#include "stack.h"
#include "card.h"
class Pair {
 public:
  Stack draw, win;
  int all() const { return draw.size() + win.size(); }
  bool flip() {
    if (!draw.empty() || win.empty()) return false;
    Card c;
    while (win.top(c) == success) { draw.push(c); win.pop(); }
    return true;
  }
};
int main() {
  Pair me, pc; Stack tie; Deck deck;
  deck.shuffle();
  cout << "How many cards are we playing with (each)? ";
  int n; cin >> n;
  while (n < 1 || n > 26) { cout << "Only 1 to 26 works: "; cin >> n; }
  while (me.all() < n) { pc.draw.push(deck.dealCard()); me.draw.push(deck.dealCard()); }
  char ok;
  do {
    cout << "Ready for a round (y/n)? "; cin >> ok;
    if (ok == 'y') {
      Card m, p;
      me.draw.top(m); pc.draw.top(p); me.draw.pop(); pc.draw.pop();
      cout << "You have a "; m.write_card(); cout << ". The computer has a "; p.write_card(); cout << ".\n";
      if (m.get_value() < p.get_value()) { pc.win.push(p); pc.win.push(m); cout << "You lose the round.\n"; }
      else if (m.get_value() > p.get_value()) { me.win.push(m); me.win.push(p); cout << "You win the round.\n"; }
      else { tie.push(m); tie.push(p); cout << "You tie the round.\n"; }
      if (pc.flip()) cout << "The computer's win pile was turned over.\n";
      if (me.flip()) cout << "Your win pile was turned over.\n";
    }
  } while (ok == 'y' && me.all() && pc.all());
  cout << "You have " << me.all() << " cards left, the computer has " << pc.all() << " cards left, and " << tie.size() << " are in the tie pile.\n";
  cout << "You " << (me.all() > pc.all() ? "win" : me.all() < pc.all() ? "lose" : "tie") << " the game.\n";
}
