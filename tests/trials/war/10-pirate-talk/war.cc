// Student - hw2. i got bored so its pirates
#include <string>
#include "card.h"
#include "stack.h"
Card plunder(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void haul(Stack &chest, Stack &hand, string line) {
  if (hand.size() > 0 || chest.size() == 0) return;
  cout << line << endl;
  while (chest.size()) {
    Card c = plunder(chest);
    cout << "   heave ho, "; c.write_card(); cout << "!\n";
    hand.push(c);
  }
}
int main() {
  Stack hand, chest, capHand, capChest, locker;
  Deck d; d.shuffle();
  cout << "~~~ AHOY! This be WAR against Cap'n Computer ~~~\nHow many cards fer each of us? ";
  int n; cin >> n;
  while (n <= 0 || n >= 27) { cout << "Arr, 1 to 26 ye scallywag: "; cin >> n; }
  while (n--) { capHand.push(d.dealCard()); hand.push(d.dealCard()); }
  bool sailing = true;
  while (sailing) {
    string s;
    cout << "Fire the cannons? (y/n) "; cin >> s;
    if (s != "y") sailing = false;
    else {
      Card a = plunder(hand), b = plunder(capHand);
      cout << "Ye throw down the "; a.write_card();
      cout << "\nThe Cap'n answers with the "; b.write_card(); cout << endl;
      if (a.get_value() == b.get_value()) { cout << "A standoff! Both sink to Davy Jones.\n"; locker.push(a); locker.push(b); }
      else if (a.get_value() > b.get_value()) { cout << "The booty be yours!\n"; chest.push(a); chest.push(b); }
      else { cout << "The Cap'n snatches the loot!\n"; capChest.push(b); capChest.push(a); }
      haul(capChest, capHand, "The Cap'n empties his chest:");
      haul(chest, hand, "Ye empty yer chest:");
      sailing = !hand.empty() && !capHand.empty();
    }
  }
  int y = hand.size() + chest.size(), c = capHand.size() + capChest.size();
  cout << "Ye hold " << y << " cards, the Cap'n holds " << c << ", and " << locker.size() << " lie in the locker.\n";
  if (y > c) cout << "Victory be yours, matey!\n";
  else if (c > y) cout << "Ye lose. Walk the plank!\n";
  else cout << "A truce it be.\n";
}
