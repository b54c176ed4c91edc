// Student - hw2 - WAR but with pirates because why not
#include "card.h"
#include "stack.h"

void haul(Stack &chest, Stack &hand) {
  Card loot;
  while (chest.top(loot) == success) {
    chest.pop();
    hand.push(loot);
    cout << "   heave ho, "; loot.write_card(); cout << "\n";
  }
}

int main() {
  Stack yeHand, yeChest, capHand, capChest, locker;
  Deck d;
  d.shuffle();
  cout << "Ahoy! Ye be playin' WAR against Cap'n Computer. The deck be shuffled.\n";
  int n = 0;
  cout << "How many cards apiece, matey? ";
  cin >> n;
  while (n > 26 || n < 1) {
    cout << "Arr, 1 to 26 or walk the plank: ";
    cin >> n;
  }
  while (n--) { capHand.push(d.dealCard()); yeHand.push(d.dealCard()); }

  char aye;
  cout << "Set sail? (y/n) ";
  cin >> aye;
  bool sunk = false;
  while (aye == 'y' && !sunk) {
    Card ye, cap;
    yeHand.top(ye); yeHand.pop();
    capHand.top(cap); capHand.pop();
    cout << "\nYe throw down the "; ye.write_card();
    cout << "\nThe Cap'n answers with the "; cap.write_card();
    if (ye.get_value() == cap.get_value()) {
      cout << "\nEven steel! Both go to Davy Jones.\n";
      locker.push(ye); locker.push(cap);
    } else if (ye.get_value() > cap.get_value()) {
      cout << "\nThe booty be yers!\n";
      yeChest.push(ye); yeChest.push(cap);
    } else {
      cout << "\nThe Cap'n plunders ye!\n";
      capChest.push(cap); capChest.push(ye);
    }
    if (capHand.empty() && !capChest.empty()) { cout << "The Cap'n tips out his chest:\n"; haul(capChest, capHand); }
    if (yeHand.empty() && !yeChest.empty()) { cout << "Ye tip out yer chest:\n"; haul(yeChest, yeHand); }
    sunk = yeHand.empty() || capHand.empty();
    if (!sunk) { cout << "Another broadside? (y/n) "; cin >> aye; }
  }
  int a = yeHand.size() + yeChest.size(), b = capHand.size() + capChest.size();
  cout << "\nYe hold " << a << " cards, the Cap'n holds " << b << ", and Davy Jones keeps " << locker.size() << ".\n";
  cout << (a > b ? "Victory be yers, matey!" : a < b ? "The Cap'n wins. Swab the deck!" : "A truce! Nobody wins.") << endl;
}
