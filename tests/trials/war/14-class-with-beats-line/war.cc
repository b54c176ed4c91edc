#include "stack.h"
class War {
 public:
  Stack ud, uw, cd, cw, tie;
  int user() { return ud.size() + uw.size(); }
  int comp() { return cd.size() + cw.size(); }
  void beats(Card a, Card b) { a.write_value(); cout << " beats "; b.write_value(); cout << ". "; }
  void move(Stack &w, Stack &d) { Card k; while (!w.empty()) { w.top(k); cout << "Moving "; k.write_card(); cout << endl; d.push(k); w.pop(); } }
  void round() {
    Card u, c; ud.top(u); cd.top(c); ud.pop(); cd.pop();
    cout << "\nYou drew the "; u.write_card(); cout << "\nThe computer drew the "; c.write_card(); cout << endl;
    if (u.get_value() > c.get_value()) { beats(u, c); cout << "You win this round.\n"; uw.push(u); uw.push(c); }
    else if (c.get_value() > u.get_value()) { beats(c, u); cout << "Computer wins this round.\n"; cw.push(c); cw.push(u); }
    else { tie.push(u); tie.push(c); cout << "This round is a tie. The tie pile now has " << tie.size() << " cards.\n"; }
    if (ud.empty() && user()) { cout << "Moving your win pile to your draw pile.\n"; move(uw, ud); }
    if (cd.empty() && comp()) { cout << "Moving computer's win pile to its draw pile.\n"; move(cw, cd); }
  }
};
int main() {
  War g; Deck d; int n; char s[80];
  d.shuffle(); cout << "The deck is shuffled.\nHow many cards in each hand (not more than 26)? "; cin >> n;
  while (n < 1 || n > 26) { cout << n << (n < 1 ? " is too few" : " is too many") << " cards. Try again: "; cin >> n; }
  for (int i = 0; i < n; ++i) { g.cd.push(d.dealCard()); g.ud.push(d.dealCard()); }
  cout << "Do you want to begin playing (y/n)? "; cin >> s;
  while (s[0] == 'y') {
    g.round();
    if (g.user() == 0 || g.comp() == 0) s[0] = 'n';
    else { cout << "Another round (y/n)? "; cin >> s; }
  }
  cout << "\nYou finished with " << g.user() << " cards.\nThe computer finished with " << g.comp() << " cards.\nThere were " << g.tie.size() << " cards in the tie pile.\n";
  if (g.user() > g.comp()) cout << "You beat the computer!\n";
  else if (g.user() < g.comp()) cout << "The computer beat you!\n";
  else cout << "You and the computer tied.\n";
}
