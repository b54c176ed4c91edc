#include "stack.h"
#include "card.h"
int main() {
  Deck deck; Stack ud, uw, cd, cw, tp; Card u, c; int n;
  deck.shuffle();
  cout << "How many cards in each hand? "; cin >> n;
  while (n < 1 || n > 26) { cout << "Try again: "; cin >> n; }
  for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
  char s; cout << "Start the game (y/n)? "; cin >> s;
  // limit so it doesnt go forever
  for (int r = 0; s == 'y' && r < 60 && !ud.empty() && !cd.empty(); r++) {
    ud.top(u); ud.pop(); cd.top(c); cd.pop();
    cout << "You: "; u.write_card(); cout << " / Computer: "; c.write_card();
    if (u.get_value() > c.get_value()) { cout << " / you win" << endl; uw.push(u); uw.push(c); }
    else if (u.get_value() < c.get_value()) { cout << " / computer wins" << endl; cw.push(c); cw.push(u); }
    else { cout << " / tie" << endl; tp.push(u); tp.push(c); }
    if (cd.empty()) while (cw.top(c) == success) { cw.pop(); cd.push(c); cout << "Moving "; c.write_card(); cout << endl; }
    if (ud.empty()) while (uw.top(u) == success) { uw.pop(); ud.push(u); cout << "Moving "; u.write_card(); cout << endl; }
  }
  int a = ud.size() + uw.size(), b = cd.size() + cw.size();
  cout << "You have " << a << " cards. Computer has " << b << " cards. Tie pile has " << tp.size() << " cards." << endl;
  // first one out of cards
  if (a < b) cout << "You win!" << endl;
  else if (b < a) cout << "Computer wins!" << endl;
  else cout << "Tie!" << endl;
}
