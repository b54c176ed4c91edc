// Student / war.cc
#include "stack.h"
Card off(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void renew(Stack &d, Stack &w) {
  if (d.size() || !w.size()) return;
  cout << "Win pile becomes draw pile:\n";
  for (int i = 1; w.size(); i++) { Card c = off(w); d.push(c); cout << " " << i << ". "; c.write_card(); cout << "\n"; }
}
void results(int you, int comp, int tied) {
  cout << "\nRESULTS\nYour cards.......... " << you << "\nComputer's cards.... " << comp << "\nTied cards.......... " << tied << "\n";
  if (you > comp) cout << "You are the winner!\n";
  else cout << "The computer is the winner!\n";
}
int main() {
  Deck d; Stack a, aw, b, bw, t; int n; char k;
  d.shuffle();
  cout << "Size of hand? ";
  while (cin >> n && (n > 26 || n < 1)) cout << "Only 1 through 26 works. Size of hand? ";
  while (n-- > 0) { b.push(d.dealCard()); a.push(d.dealCard()); }
  cout << "Begin? ";
  while (a.size() && b.size() && cin >> k && k == 'y') {
    Card x = off(a), y = off(b);
    cout << "\nYou......... "; x.write_card(); cout << "\nComputer.... "; y.write_card(); cout << "\nWinner...... ";
    if (x.get_value() > y.get_value()) { cout << "You\n"; aw.push(x); aw.push(y); }
    else if (x.get_value() < y.get_value()) { cout << "Computer\n"; bw.push(y); bw.push(x); }
    else { cout << "(tie)\n"; t.push(x); t.push(y); }
    renew(b, bw); renew(a, aw);
    if (a.size() && b.size()) cout << "Again? ";
  }
  results(a.size() + aw.size(), b.size() + bw.size(), t.size());
}
