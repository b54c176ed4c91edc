#include "stack.h"
#include "card.h"
// pirate themed war. loot = win pile, sea = tie pile
void haul(Stack &loot, Stack &hand) {
  Card c;
  while (loot.top(c) != underflow) { cout << "  Haulin' aboard the "; c.write_card(); cout << "\n"; hand.push(c); loot.pop(); }
}
int main() {
  Stack hand, loot, enemyHand, enemyLoot, sea;
  Deck d; d.shuffle();
  cout << "Ahoy! How many cards be ye wantin'? ";
  int n; cin >> n;
  while (n < 1 || n > 26) { cout << "Arr, that be no good. One to twenty-six: "; cin >> n; }
  do { enemyHand.push(d.dealCard()); hand.push(d.dealCard()); } while (--n > 0);
  bool sailing = true;
  while (sailing) {
    char aye = 'n';
    cout << "Fire the cannons (y/n)? "; cin >> aye;
    sailing = aye == 'y';
    if (sailing) {
      Card a, b;
      hand.top(a); enemyHand.top(b); hand.pop(); enemyHand.pop();
      cout << "Ye fire the "; a.write_card(); cout << "!\nThe enemy fires the "; b.write_card(); cout << "!\n";
      if (a.get_value() > b.get_value()) { cout << "The loot be yers!\n"; loot.push(a); loot.push(b); }
      else if (a.get_value() < b.get_value()) { cout << "The enemy plunders ye!\n"; enemyLoot.push(b); enemyLoot.push(a); }
      else { cout << "Both cards sink into the sea.\n"; sea.push(a); sea.push(b); }
      if (enemyHand.empty() && !enemyLoot.empty()) { cout << "The enemy reloads.\n"; haul(enemyLoot, enemyHand); }
      if (hand.empty() && !loot.empty()) { cout << "Ye reload.\n"; haul(loot, hand); }
      if (hand.empty() || enemyHand.empty()) sailing = false;
    }
  }
  int ye = hand.size() + loot.size(), foe = enemyHand.size() + enemyLoot.size();
  cout << "Ye hold " << ye << " cards, the enemy holds " << foe << ", and " << sea.size() << " lie in the sea.\n";
  if (ye > foe) cout << "Victory be yers!\n";
  else if (ye < foe) cout << "Defeat! Walk the plank.\n";
  else cout << "A truce, then.\n";
}
