#include "card.h"
#include "stack.h"
// state tells what to do next
int main() {
  Deck dk;
  Stack myDraw, myWin, pcDraw, pcWin, ties;
  Card mine, its;
  int state = 0, n;
  char ch;
  dk.shuffle();
  while (state != 5) {
    switch (state) {
    case 0:
      cout << "deal how many each? ";
      cin >> n;
      if (n > 0 && n < 27) state = 1; else cout << "cant do that\n";
      break;
    case 1:
      for (; n > 0; n--) { pcDraw.push(dk.dealCard()); myDraw.push(dk.dealCard()); }
      // falls thru
    case 2:
      cout << "flip a card? [y/n] ";
      cin >> ch;
      state = ch == 'y' ? 3 : 5;
      break;
    case 3:
      myDraw.top(mine); myDraw.pop(); pcDraw.top(its); pcDraw.pop();
      cout << "PC flips "; its.write_card();
      cout << ", you flip "; mine.write_card();
      if (mine.get_value() > its.get_value()) { cout << " -> point to you\n"; myWin.push(mine); myWin.push(its); }
      else if (mine.get_value() < its.get_value()) { cout << " -> point to PC\n"; pcWin.push(its); pcWin.push(mine); }
      else { cout << " -> tied\n"; ties.push(its); ties.push(mine); }
      state = 4;
      break;
    case 4:
      if (pcDraw.empty())
        for (; pcWin.top(its) == success; pcWin.pop()) { pcDraw.push(its); cout << "PC recycles "; its.write_card(); cout << '\n'; }
      if (myDraw.empty())
        for (; myWin.top(mine) == success; myWin.pop()) { myDraw.push(mine); cout << "you recycle "; mine.write_card(); cout << '\n'; }
      state = (pcDraw.empty() || myDraw.empty()) ? 5 : 2;
    }
  }
  int y = myDraw.size() + myWin.size(), p = pcDraw.size() + pcWin.size();
  cout << "final count: PC " << p << ", you " << y << ", tie pile " << ties.size() << "\n";
  if (y > p) cout << "you beat the PC\n";
  else if (p > y) cout << "the PC beat you\n";
  else cout << "its a draw\n";
}
