// Homework 2 - War
#include "stack.h"
#include "card.h"
void flip(Stack &from, Stack &to) {
  Card c;
  while (from.top(c) == success) {
    from.pop(); to.push(c);
    cout << "  flipping "; c.write_card(); cout << endl;
  }
}
int main() {
  Deck d; Stack pd, pw, cd, cw, ties;
  d.shuffle();
  int n;
  cout << "Welcome to War! Cards per player? ";
  cin >> n;
  while (n < 1 || n > 26) { cout << "It has to be from 1 to 26. Try again: "; cin >> n; }
  for (int i = 0; i < n; i++) { cd.push(d.dealCard()); pd.push(d.dealCard()); }
  bool going = true;
  while (going) {
    char a = 'n';
    cout << "Play a round? (y/n) "; cin >> a;
    if (a != 'y') going = false;
    else {
      Card p, c;
      pd.top(p); pd.pop(); cd.top(c); cd.pop();
      cout << "You drew the "; p.write_card();
      cout << "\nI drew the "; c.write_card(); cout << endl;
      if (p.get_value() > c.get_value()) { cout << "That one is yours.\n"; pw.push(p); pw.push(c); }
      else if (p.get_value() < c.get_value()) { cout << "That one is mine.\n"; cw.push(c); cw.push(p); }
      else { cout << "We tied.\n"; ties.push(p); ties.push(c); }
      cout << "Score: you " << pd.size() + pw.size() << ", me " << cd.size() + cw.size() << endl;
      if (cd.empty() && !cw.empty()) { cout << "Turning my pile over\n"; flip(cw, cd); }
      if (pd.empty() && !pw.empty()) { cout << "Turning your pile over\n"; flip(pw, pd); }
      if (pd.empty() || cd.empty()) going = false;
    }
  }
  int you = pd.size() + pw.size(), me = cd.size() + cw.size();
  cout << "\nYou finished with " << you << " cards and I finished with " << me << ".\n";
  cout << ties.size() << " cards were lost to ties.\n";
  if (you > me) cout << "You beat me!\n";
  else if (me > you) cout << "I beat you!\n";
  else cout << "Nobody wins.\n";
}
