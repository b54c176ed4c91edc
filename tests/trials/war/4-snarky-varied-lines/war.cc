// Student. the computer is a sore loser
#include "stack.h"
const char *gloat[] = {"lol computer wins that one", "computer wins. did you even try", "another round for the computer, yikes"};
const char *sulk[] = {"ok fine you win that one", "you win the round. beginner's luck", "ugh, your round"};
int turn;
void scoop(Stack &d, Stack &w, const char *who) {
  if (d.empty() and w.size() > 0) {
    cout << "brb flipping " << who << " win pile\n";
    while (w.size() > 0) { Card z; w.top(z); d.push(z); w.pop(); cout << "  yoink "; z.write_card(); cout << "\n"; }
  }
}
int main() {
  Deck deck; deck.shuffle();
  Stack ud, uw, cd, cw, trash;
  int amt;
  cout << "oh. it's you. how many cards ";
  cin >> amt;
  while (amt < 1 or amt > 26) {
    cout << (amt > 26 ? "there are 52 cards in a deck, genius. again " : "need at least one, buddy. again ");
    cin >> amt;
  }
  for (int j = amt; j; j--) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
  bool bored = false;
  while (not bored and ud.size() and cd.size()) {
    cout << (turn ? "still wanna play? (y/n) " : "wanna play? (y/n) ");
    char k = 'n'; cin >> k;
    if (k == 'n') bored = true;
    else if (k != 'y') cout << "that's not y or n\n";
    else {
      Card u, c;
      ud.top(u); cd.top(c); ud.pop(); cd.pop();
      cout << "you got "; u.write_card(); cout << "\ncomputer got "; c.write_card(); cout << "\n";
      if (u.get_value() < c.get_value()) { cout << gloat[turn % 3]; cw.push(c); cw.push(u); }
      else if (u.get_value() > c.get_value()) { cout << sulk[turn % 3]; uw.push(u); uw.push(c); }
      else { cout << "tie. awkward"; trash.push(u); trash.push(c); }
      cout << "\n"; turn++;
      scoop(cd, cw, "the computer's"); scoop(ud, uw, "your");
    }
  }
  int u = ud.size() + uw.size(), c = cd.size() + cw.size();
  if (bored) cout << "rage quit, huh\n";
  cout << "you: " << u << ", computer: " << c << ", tie pile: " << trash.size() << "\n";
  cout << (u > c ? "you won. whatever" : u < c ? "you lost, shocker" : "a tie. how boring") << "\n";
}
