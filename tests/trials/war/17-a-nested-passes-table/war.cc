#include <iomanip>
#include "card.h"
#include "stack.h"

void dump(Stack &w, Stack &d) {
  Card c;
  int i = 1;
  while (w.top(c) == success) {
    cout << i++ << ") "; c.write_card(); cout << endl;
    d.push(c); w.pop();
  }
}

int main() {
  Stack yd, yw, od, ow, tp;
  Deck D;
  D.shuffle();
  int h = 0;
  cout << "Deal how many? ";
  while (cin >> h && (unsigned)(h - 1) > 25) cout << h << " won't work. Deal how many? ";
  for (int j = 0; j < h; j++) { od.push(D.dealCard()); yd.push(D.dealCard()); }
  bool quit = false;
  while (!quit && !yd.empty() && !od.empty()) {
    // can play this many before anyone needs to turn over
    int safe = yd.size() < od.size() ? yd.size() : od.size();
    for (int j = 0; j < safe && !quit; j++) {
      char a;
      cout << "Hit y to play or n to quit: ";
      cin >> a;
      if (!(quit = a == 'n')) {
        Card y, o;
        yd.top(y); od.top(o); yd.pop(); od.pop();
        cout << "Yours....... "; y.write_card(); cout << endl;
        cout << "Opponent.... "; o.write_card(); cout << endl;
        cout << "Winner...... ";
        if (y.get_value() > o.get_value()) { cout << "You\n"; yw.push(y); yw.push(o); }
        else if (y.get_value() != o.get_value()) { cout << "Opponent\n"; ow.push(o); ow.push(y); }
        else { cout << "Tie\n"; tp.push(y); tp.push(o); }
      }
    }
    if (od.empty() && ow.size()) { cout << "Opponent's new draw pile:\n"; dump(ow, od); }
    if (yd.empty() && yw.size()) { cout << "Your new draw pile:\n"; dump(yw, yd); }
  }
  int Y = yd.size() + yw.size(), O = od.size() + ow.size();
  cout << setw(6) << "You" << setw(10) << "Opponent" << setw(10) << "Tie pile" << endl;
  cout << setw(6) << Y << setw(10) << O << setw(10) << tp.size() << endl;
  cout << "Overall winner: " << (Y > O ? "You" : O > Y ? "Opponent" : "Tie") << endl;
}
