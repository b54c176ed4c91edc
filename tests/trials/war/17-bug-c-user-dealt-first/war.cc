// War game for homework two
#include <string>
#include "stack.h"
struct Side {
  string name;
  Stack draw, win;
  int all() { return draw.size() + win.size(); }
  Card open() { Card c; draw.top(c); draw.pop(); cout << name << " card is "; c.write_card(); cout << endl; return c; }
  void fix() {
    if (draw.size() > 0 || all() == 0) return;
    cout << name << " win pile go to draw pile." << endl;
    for (Card c; win.top(c) == success; win.pop()) { draw.push(c); cout << "Moving "; c.write_card(); cout << endl; }
  }
};
void deal(Deck &d, Side &first, Side &second, int n) {
  for (int i = 0; i < n; i++) { first.draw.push(d.dealCard()); second.draw.push(d.dealCard()); }
}
int main() {
  Side me, pc;
  me.name = "Your"; pc.name = "Computer's";
  Stack same;
  Deck d;
  d.shuffle();
  int n;
  do { cout << "How many cards you want (1 to 26)? "; cin >> n; } while (n < 1 || n > 26);
  deal(d, me, pc, n);
  char go = 'y';
  while (go == 'y' && me.all() > 0 && pc.all() > 0) {
    cout << "You want to play (y/n)? ";
    cin >> go;
    if (go == 'y') {
      Card a = me.open();
      Card b = pc.open();
      if (a.get_value() > b.get_value()) { cout << "You win the round." << endl; me.win.push(a); me.win.push(b); }
      else if (b.get_value() > a.get_value()) { cout << "Computer win the round." << endl; pc.win.push(b); pc.win.push(a); }
      else { cout << "The round is tie." << endl; same.push(a); same.push(b); }
      pc.fix(); me.fix();
    }
  }
  cout << "You have " << me.all() << " cards. Computer has " << pc.all() << " cards. Tie pile has " << same.size() << " cards." << endl;
  cout << (me.all() > pc.all() ? "You win!" : me.all() < pc.all() ? "Computer win!" : "Is tie!") << endl;
}
