//A. Student, war game
#include "stack.h"
#include "card.h"
#include <string>
int main() {
  Deck deck; Stack ud, uw, cd, cw, ts; Card uc, cc, m;
  int n; string s; bool gameover = false;
  cout << "Shuffling cards.\n";
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n < 1 || n > 26) { cout << "Enter a number from 1-26: "; cin >> n; }
  cout << "Dealing cards.\n";
  for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> s;
  while (s == "y" && !gameover) {
    // flip
    ud.top(uc); ud.pop();
    cd.top(cc); cd.pop();
    cout << "Your card is a "; uc.write_card();
    cout << "\nThe computer's card is a "; cc.write_card();
    // compare
    if (uc.get_value() > cc.get_value()) { cout << "\nYou win this round."; uw.push(uc); uw.push(cc); }
    else if (uc.get_value() < cc.get_value()) { cout << "\nComputer wins this round."; cw.push(cc); cw.push(uc); }
    else { cout << "\nThis round is a tie."; ts.push(uc); ts.push(cc); }
    cout << "\n";
    // turn over
    if (cd.empty() && cw.size() > 0) {
      cout << "Moving computer's win pile to draw pile.\n";
      while (cw.size() > 0) { cw.top(m); cd.push(m); cw.pop(); cout << "Moving "; m.write_card(); cout << "\n"; }
    }
    if (ud.empty() && uw.size() > 0) {
      cout << "Moving your win pile to draw pile.\n";
      while (uw.size() > 0) { uw.top(m); ud.push(m); uw.pop(); cout << "Moving "; m.write_card(); cout << "\n"; }
    }
    // done?
    if (ud.empty() && cd.empty()) gameover = true;
    else { cout << "Do you want to continue (y/n)? "; s = "n"; cin >> s; }
  }
  int x = ud.size() + uw.size(), y = cd.size() + cw.size();
  cout << "You have " << x << " cards.\n" << "The computer has " << y << " cards.\n";
  cout << "There are " << ts.size() << " cards in the tie pile.\n";
  if (x > y) cout << "You win!\n"; else if (y > x) cout << "Computer wins!\n"; else cout << "Tie!\n";
  return 0;
}
