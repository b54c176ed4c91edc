// war - Student. cards print poker style (QD = queen of diamonds)
#include <string>
#include "stack.h"
#include "card.h"

string code(const Card& c) { return string(1, "A23456789TJQK"[c.get_value()]) + "CDHS"[c.get_suit()]; }

struct Seat {
  Stack d, w;
  int n() { return d.size() + w.size(); }
  Card deal() { Card c; d.top(c); d.pop(); return c; }
  void roll(string id) {
    if (d.size() || w.empty()) return;
    cout << id << " recycles:";
    for (Card c; !w.top(c); w.pop()) { d.push(c); cout << ' ' << code(c); }
    cout << endl;
  }
} me, pc;

int main() {
  Deck k; Stack muck; int h = 0; string s;
  k.shuffle();
  do cout << "Hand (1-26)? "; while (cin >> h && (h < 1 || h > 26));
  for (int i = 0; i < h; i++) pc.d.push(k.dealCard()), me.d.push(k.dealCard());
  while (me.n() * pc.n() > 0 && (cout << "Deal (y/n)? ", cin >> s) && s[0] == 'y') {
    Card a = me.deal(), b = pc.deal();
    cout << "You " << code(a) << "  CPU " << code(b) << "  ";
    if (a.get_value() > b.get_value()) me.w.push(a), me.w.push(b), cout << "WIN\n";
    else if (a.get_value() < b.get_value()) pc.w.push(b), pc.w.push(a), cout << "LOSS\n";
    else muck.push(a), muck.push(b), cout << "TIE\n";
    pc.roll("CPU"); me.roll("Player");
  }
  cout << "\nYou/CPU/Tie: " << me.n() << '/' << pc.n() << '/' << muck.size() << endl;
  cout << (me.n() > pc.n() ? "You win." : me.n() < pc.n() ? "CPU wins." : "Push.") << endl;
}
