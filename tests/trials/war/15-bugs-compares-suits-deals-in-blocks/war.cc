#include "stack.h"
Stack me, meWin, pc, pcWin, tie1;
void redo(Stack &a, Stack &b) { Card c; while (b.top(c) == success) { a.push(c); b.pop(); cout << "reusing "; c.write_card(); cout << "\n"; } }
int main() {
  Deck d; d.shuffle();
  int n; char ch;
  do { cout << "enter cards 1 to 26: "; cin >> n; } while (n < 1 || n > 26);
  for (int i = 0; i < n; i++) pc.push(d.dealCard());
  for (int i = 0; i < n; i++) me.push(d.dealCard());
  cout << "play? y/n "; cin >> ch;
  while (ch == 'y') {
    Card a, b;
    me.top(a); pc.top(b); me.pop(); pc.pop();
    cout << "your card "; a.write_card(); cout << "\ncomputer card "; b.write_card(); cout << "\n";
    if (a.get_suit() > b.get_suit()) { meWin.push(a); meWin.push(b); cout << "you win\n"; }
    else if (a.get_suit() < b.get_suit()) { pcWin.push(b); pcWin.push(a); cout << "computer wins\n"; }
    else { tie1.push(a); tie1.push(b); cout << "tie\n"; }
    if (pc.empty()) redo(pc, pcWin);
    if (me.empty()) redo(me, meWin);
    if (pc.empty() || me.empty()) ch = 'n';
    else { cout << "play? y/n "; cin >> ch; }
  }
  int x = me.size() + meWin.size(), y = pc.size() + pcWin.size();
  cout << "you have " << x << " computer has " << y << "\n";
  if (x > y) cout << "you win the game\n"; else if (y > x) cout << "computer wins the game\n"; else cout << "tie game\n";
}
