#include "stack.h"
#include "card.h"
enum Outcome { USER, MACHINE, NEITHER };
Outcome compare(int u, int m) { return u > m ? USER : (m > u ? MACHINE : NEITHER); }
void invert(Stack &w, Stack &d) {
  Card c;
  if (w.top(c) != success) return;
  cout << "    "; c.write_card(); cout << " moved" << endl;
  d.push(c); w.pop();
  invert(w, d);
}
int readSize() {
  int s = 1;
  cout << "Size of each hand? "; cin >> s;
  if (s > 0 && s <= 26) return s;
  cout << "That is not allowed." << endl;
  if (!cin) exit(1);
  return readSize();
}
int main() {
  Deck d; d.shuffle();
  Stack ud, uw, md, mw, out;
  for (int s = readSize(); s > 0; s--) { md.push(d.dealCard()); ud.push(d.dealCard()); }
  char key;
  while (!ud.empty() && !md.empty() && cout << "Press y to play a card or n to stop: " && cin >> key && key == 'y') {
    Card u, m; ud.top(u); md.top(m); ud.pop(); md.pop();
    u.write_card(); cout << " is your card." << endl;
    m.write_card(); cout << " is the computer's card." << endl;
    switch (compare(u.get_value(), m.get_value())) {
      case USER: uw.push(u); uw.push(m); cout << "Point for you!" << endl; break;
      case MACHINE: mw.push(m); mw.push(u); cout << "Point for the computer!" << endl; break;
      default: out.push(u); out.push(m); cout << "Tie!" << endl;
    }
    switch (compare(ud.size() + uw.size(), md.size() + mw.size())) {
      case USER: cout << "Overall you are ahead." << endl; break;
      case MACHINE: cout << "Overall the computer is ahead." << endl; break;
      default: cout << "Overall it is level." << endl;
    }
    if (md.empty() && mw.size()) { cout << "New draw pile for the computer:" << endl; invert(mw, md); }
    if (ud.empty() && uw.size()) { cout << "New draw pile for you:" << endl; invert(uw, ud); }
  }
  int u = ud.size() + uw.size(), m = md.size() + mw.size();
  cout << endl << out.size() << " cards were tied" << endl << u << " cards belong to you" << endl << m << " cards belong to the computer" << endl;
  switch (compare(u, m)) {
    case USER: cout << "The game goes to you." << endl; break;
    case MACHINE: cout << "The game goes to the computer." << endl; break;
    default: cout << "The game is a tie." << endl;
  }
}
