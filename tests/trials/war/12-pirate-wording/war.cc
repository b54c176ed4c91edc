// A. Student - CSCI 132 - War, with a pirate theme because why not
#include "stack.h"
#include "card.h"

void haul(Stack &loot, Stack &hand) {
  Card c;
  while (!loot.empty()) {
    loot.top(c); loot.pop(); hand.push(c);
    cout << "   ~ hauling the "; c.write_card(); cout << endl;
  }
}

int main() {
  Stack hand, loot, enemyHand, enemyLoot, sea;
  Deck deck;
  int size = 0;
  cout << "Ahoy! Welcome to WAR on the high seas." << endl << "Mixin' up the deck..." << endl;
  deck.shuffle();
  cout << "How many cards apiece, matey (26 at most)? ";
  cin >> size;
  while (!(size >= 1 && size <= 26)) {
    cout << "Arr, it must be between 1 and 26: ";
    cin >> size;
  }
  for (int k = 1; k <= size; k++) {
    enemyHand.push(deck.dealCard());
    hand.push(deck.dealCard());
  }
  bool sailing = true;
  do {
    char aye = 'n';
    cout << endl << "Fire the cannons? [y/n] ";
    cin >> aye;
    if (aye != 'y') {
      sailing = false;
    } else {
      Card ours, theirs;
      hand.top(ours); enemyHand.top(theirs);
      hand.pop(); enemyHand.pop();
      cout << "You fire the "; ours.write_card();
      cout << " and the computer answers with the "; theirs.write_card();
      cout << "!" << endl;
      if (ours.get_value() > theirs.get_value()) {
        cout << "The loot is yours!" << endl;
        loot.push(ours); loot.push(theirs);
      } else if (theirs.get_value() > ours.get_value()) {
        cout << "The computer makes off with the loot." << endl;
        enemyLoot.push(theirs); enemyLoot.push(ours);
      } else {
        cout << "A standoff. Both cards go overboard." << endl;
        sea.push(ours); sea.push(theirs);
      }
      if (enemyHand.empty() && !enemyLoot.empty()) { cout << "The computer reloads:" << endl; haul(enemyLoot, enemyHand); }
      if (hand.empty() && !loot.empty()) { cout << "You reload:" << endl; haul(loot, hand); }
      if (hand.empty() || enemyHand.empty()) sailing = false;
    }
  } while (sailing);
  int us = hand.size() + loot.size();
  int them = enemyHand.size() + enemyLoot.size();
  cout << "The smoke clears." << endl;
  cout << "Your cards: " << us << endl << "Computer's cards: " << them << endl;
  cout << "Overboard (ties): " << sea.size() << endl;
  if (us > them) cout << "Victory is yours, captain!" << endl;
  else if (us < them) cout << "The computer has sunk you." << endl;
  else cout << "Dead even. Call it a truce." << endl;
}
