#include "stack.h"
Stack A, AW, B, BW, TIES;
void mv(Stack &f, Stack &t) {
  Card c;
  cout << "(pile flipped)\n";
  while (!f.empty()) { f.top(c); t.push(c); f.pop(); }
}
int rnd() {
  Card a, b;
  A.top(a); B.top(b); A.pop(); B.pop();
  cout << "you - "; a.write_card(); cout << "\npc - "; b.write_card(); cout << "\n";
  if (a.get_value() > b.get_value()) { AW.push(a); AW.push(b); return 1; }
  BW.push(b); BW.push(a);
  return 0;
}
int main() {
  Deck d; d.shuffle();
  int n = 0; char c;
  while (n < 1 || n > 26) cout << "cards: ", cin >> n;
  while (n--) B.push(d.dealCard()), A.push(d.dealCard());
  while (A.size() && B.size()) {
    cout << "y/n? "; cin >> c;
    if (c == 'n') break;
    const char *msg = rnd() ? "you win round\n" : "pc wins round\n";
    cout << msg;
    if (B.empty() && BW.size()) mv(BW, B);
    if (A.empty() && AW.size()) mv(AW, A);
  }
  int a = A.size() + AW.size(), b = B.size() + BW.size();
  cout << "you - " << a << " cards\npc - " << b << " cards\ntie - " << TIES.size() << " cards\n";
  cout << (a > b ? "you win" : a < b ? "pc wins" : "draw") << "\n";
}
