// Student  CS132  hw2
#include "card.h"
#include "stack.h"

Stack userDraw, userWin, compDraw, compWin, tieStack;

// true when somebody has nothing left
bool gameOver() {
  if (compDraw.empty() && compWin.empty()) return true;
  if (compDraw.empty() && userWin.empty()) return true;
  return false;
}

void swapPiles(Stack &d, Stack &w) {
  Card c;
  while (w.top(c) == success) { w.pop(); d.push(c); cout << "\tmoved "; c.write_card(); cout << endl; }
}

void battle() {
  Card u, c;
  userDraw.top(u); userDraw.pop();
  compDraw.top(c); compDraw.pop();
  cout << "Yours:\t\t"; u.write_card(); cout << endl;
  cout << "Computers:\t"; c.write_card(); cout << endl;
  if (u.get_value() > c.get_value()) { cout << "You win the battle" << endl; userWin.push(u); userWin.push(c); }
  else if (u.get_value() < c.get_value()) { cout << "You loose the battle" << endl; compWin.push(c); compWin.push(u); }
  else { cout << "Battle is tied" << endl; tieStack.push(u); tieStack.push(c); }
  if (compDraw.empty() && !compWin.empty()) { cout << "Fliping computers pile" << endl; swapPiles(compDraw, compWin); }
  if (userDraw.empty() && !userWin.empty()) { cout << "Fliping your pile" << endl; swapPiles(userDraw, userWin); }
}

int main() {
  Deck deck;
  deck.shuffle();
  int amount;
  cout << "Enter ammount of cards: ";
  cin >> amount;
  while (amount < 1 || amount > 26) { cout << "Invaild, enter 1-26: "; cin >> amount; }
  for (int x = 0; x < amount; x++) { compDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
  bool wantsTo = true;
  while (wantsTo && !gameOver()) {
    char c = 'n';
    cout << "Do a battle (y/n): ";
    cin >> c;
    wantsTo = (c == 'y');
    if (wantsTo) battle();
  }
  int u = userDraw.size() + userWin.size(), c = compDraw.size() + compWin.size();
  cout << "Your cards:\t" << u << "\nComputers cards:\t" << c << "\nTie cards:\t" << tieStack.size() << endl;
  if (u > c) cout << "You win the war" << endl;
  else if (u < c) cout << "You loose the war" << endl;
  else cout << "War is tied" << endl;
}
