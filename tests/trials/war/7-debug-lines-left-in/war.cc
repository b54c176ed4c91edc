// war.cc  Student
// TODO take out the prints before handing in
#include "stack.h"
#include "card.h"
#define DEBUG 1

Stack ud, uw, cd, cw, tp;

void dump() {
  if (DEBUG) cout << "DEBUG ud=" << ud.size() << " uw=" << uw.size() << " cd=" << cd.size() << " cw=" << cw.size() << " tp=" << tp.size() << endl;
}

void flip(Stack *w, Stack *d) {
  Card t;
  cout << "in flip()" << endl;
  while (w->size() != 0) {
    w->top(t); w->pop(); d->push(t);
    cout << "Moving "; t.write_card(); cout << endl;
  }
}

int main() {
  Deck deck;
  int num; char go;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> num;
  while (!(num >= 1 && num <= 26)) { cout << "Bad number, enter again: "; cin >> num; }
  cout << "num is " << num << endl;
  for (int i = 0; i < num; i++) {
    cd.push(deck.dealCard());
    ud.push(deck.dealCard());
    //cout << "dealt " << i << endl;
  }
  dump();
  bool flag = true;
  cout << "Do you want to begin playing (y/n)? ";
  cin >> go;
  while (flag && go == 'y') {
    Card u, c;
    ud.top(u); cd.top(c); ud.pop(); cd.pop();
    cout << "Your card is a "; u.write_card(); cout << endl;
    cout << "The computer's card is a "; c.write_card(); cout << endl;
    cout << "comparing " << u.get_value() << " and " << c.get_value() << endl;
    if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "You win this round." << endl; }
    else if (u.get_value() == c.get_value()) { tp.push(u); tp.push(c); cout << "This round is a tie." << endl; }
    else { cw.push(c); cw.push(u); cout << "Computer wins this round" << endl; }
    dump();
    if (cd.empty() && !cw.empty()) { cout << "Moving computer's win pile to draw pile." << endl; flip(&cw, &cd); }
    if (ud.empty() && !uw.empty()) { cout << "Moving your win pile to draw pile." << endl; flip(&uw, &ud); }
    if (cd.empty() || ud.empty()) flag = false;
    else { cout << "Do you want to continue (y/n)? "; cin >> go; }
  }
  cout << "HERE" << endl;
  int a = ud.size() + uw.size(), b = cd.size() + cw.size();
  cout << "You have " << a << " cards.\nThe computer has " << b << " cards.\nThere are " << tp.size() << " cards in the tie pile.\n";
  if (a > b) cout << "You win!\n"; else if (a < b) cout << "Computer wins!\n"; else cout << "Tie game!\n";
  dump();
}
