#include <string>
#include "stack.h"
#include "card.h"
// prints cards short like QD or 10S so the lines fit
string code(Card c) {
  string v[13] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
  return v[c.get_value()] + "CDHS"[c.get_suit()];
}
string flipPile(Stack &w, Stack &d) {
  string all;
  Card c;
  while (!w.empty()) { w.top(c); w.pop(); d.push(c); all += " " + code(c); }
  return all;
}
int main() {
  Stack me, meW, pc, pcW, tie;
  Deck dk;
  dk.shuffle();
  int n;
  cout << "# of cards (max 26): "; cin >> n;
  for (; n < 1 || n > 26; cin >> n) cout << "try again: ";
  for (int i = 0; i < n; i++) { pc.push(dk.dealCard()); me.push(dk.dealCard()); }
  char g = 'y';
  for (int r = 1; g == 'y' && me.size() * pc.size() > 0; r++) {
    cout << "play round " << r << "? (y/n) "; cin >> g;
    if (g != 'y') continue;
    Card a, b;
    me.top(a); me.pop(); pc.top(b); pc.pop();
    cout << "you " << code(a) << "  pc " << code(b) << "  => ";
    if (a.get_value() > b.get_value()) { cout << "you win\n"; meW.push(a); meW.push(b); }
    else if (a.get_value() < b.get_value()) { cout << "pc wins\n"; pcW.push(b); pcW.push(a); }
    else { cout << "tie\n"; tie.push(a); tie.push(b); }
    if (pc.empty() && !pcW.empty()) cout << "pc flips pile:" << flipPile(pcW, pc) << "\n";
    if (me.empty() && !meW.empty()) cout << "you flip pile:" << flipPile(meW, me) << "\n";
  }
  int x = me.size() + meW.size(), y = pc.size() + pcW.size();
  cout << "you=" << x << " pc=" << y << " tie=" << tie.size() << "\n";
  cout << (x == y ? "game tied" : x > y ? "you win the game" : "pc wins the game") << "\n";
}
