// assignment 2
#include "card.h"
#include "stack.h"
Card grab(Stack &draw) {
  Card c;
  draw.top(c);
  draw.pop();
  return c;
}
void flipIfNeeded(Stack &draw, Stack &win) {
  if (draw.size() == 0)
    while (win.size() != 0) { Card c = grab(win); draw.push(c); cout << "Moving "; c.write_card(); cout << endl; }
}
int main() {
  Deck deck;
  deck.shuffle();
  Stack d_user, w_user, d_comp, w_comp, ties;
  int cards;
  do { cout << "How many cards each (1-26)? "; cin >> cards; } while (cards < 1 || cards > 26);
  for (int i = 0; i < cards; i++) { d_comp.push(deck.dealCard()); d_user.push(deck.dealCard()); }
  char again;
  cout << "Do you want to begin playing (y/n)? ";
  while (cin >> again && again == 'y') {
    Card u = grab(d_user), c = grab(d_comp);
    cout << "Your card is a "; u.write_card(); cout << endl;
    cout << "The computer's card is a "; c.write_card(); cout << endl;
    if (u.get_value() > c.get_value()) { w_user.push(c); w_user.push(u); cout << "You win this round" << endl; }
    else if (u.get_value() < c.get_value()) { w_comp.push(u); w_comp.push(c); cout << "Computer wins this round" << endl; }
    else { ties.push(u); ties.push(c); cout << "Tie round" << endl; }
    flipIfNeeded(d_comp, w_comp);
    flipIfNeeded(d_user, w_user);
    cout << "Do you want to continue (y/n)? ";
  }
  int u = d_user.size() + w_user.size(), c = d_comp.size() + w_comp.size();
  cout << "You have " << u << " cards\nThe computer has " << c << " cards\nThere are " << ties.size() << " cards in the tie pile\n";
  cout << (u > c ? "You win!" : c > u ? "Computer wins!" : "Tie game") << endl;
}
