// WAR on the high seas -- Student
#include <string>
#include "stack.h"
#include "card.h"
struct Sailor { Stack hand, loot; int worth() { return hand.size() + loot.size(); } };

void haul(Sailor &s, string cry) {
  if (!s.hand.empty() || s.loot.empty()) return;
  cout << cry << endl;
  for (Card c; s.loot.top(c) == success; s.loot.pop()) {
    s.hand.push(c);
    cout << "   heave ho, the "; c.write_card(); cout << "!\n";
  }
}
bool aye() {
  string s;
  cout << "\nDare ye flip a card? (y/n) ";
  cin >> s;
  return s == "y" || s == "Y";
}
int main() {
  cout << "~~~~~ AHOY! This be WAR ~~~~~\nYe sail against Captain Computer.\n";
  Deck deck; deck.shuffle();
  Sailor ye, cap; Stack locker;
  int n;
  cout << "How many cards apiece, matey? ";
  cin >> n;
  while (n > 26 || n <= 0) { cout << "Arr, that won't float. Twixt 1 and 26: "; cin >> n; }
  for (int i = 1; i <= n; ++i) { cap.hand.push(deck.dealCard()); ye.hand.push(deck.dealCard()); }
  while (ye.worth() && cap.worth() && aye()) {
    Card m, h;
    ye.hand.top(m); cap.hand.top(h); ye.hand.pop(); cap.hand.pop();
    cout << "Ye slap down the "; m.write_card();
    cout << "\nCaptain Computer answers with the "; h.write_card(); cout << endl;
    if (m.get_value() == h.get_value()) { cout << "A tie! Off to Davy Jones with both.\n"; locker.push(m); locker.push(h); }
    else if (m.get_value() > h.get_value()) { cout << "The booty be yers!\n"; ye.loot.push(m); ye.loot.push(h); }
    else { cout << "Blast! The Captain plunders the pair.\n"; cap.loot.push(h); cap.loot.push(m); }
    haul(cap, "The Captain hauls his loot back to his hand:");
    haul(ye, "Ye haul yer loot back to yer hand:");
  }
  cout << "\nYe hold " << ye.worth() << " cards, the Captain holds " << cap.worth() << ", and " << locker.size() << " lie in the locker (ties).\n";
  if (ye.worth() > cap.worth()) cout << "Victory be yers!\n";
  else if (ye.worth() < cap.worth()) cout << "Ye lose. Walk the plank!\n";
  else cout << "A draw. Parley!\n";
}
