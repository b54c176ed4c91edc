// war.cc  Student
// TODO take out the prints before submitting
#include "card.h"
#include "stack.h"
#define DEBUG 1

Stack uD, uW, cD, cW, tP;

void dump() {
  if (DEBUG) cout << "DEBUG uD=" << uD.size() << " uW=" << uW.size() << " cD=" << cD.size() << " cW=" << cW.size() << " tP=" << tP.size() << endl;
}
void xfer(Stack &a, Stack &b) {
  cout << "in xfer" << endl;
  Card c;
  while (a.top(c) != underflow) {
    a.pop(); b.push(c);
    cout << "Moving "; c.write_card(); cout << endl;
  }
  //cout << "out of xfer" << endl;
}
int main() {
  Deck d; int n; char ch;
  cout << "Shuffling cards." << endl;
  d.shuffle();
  cout << "How many cards in each hand? ";
  cin >> n;
  while (n > 26 || n < 1) { cout << "Bad number, try again: "; cin >> n; }
  cout << "n is " << n << endl;
  for (int i = 0; i < n; i++) { cD.push(d.dealCard()); uD.push(d.dealCard()); }
  dump();
  cout << "Begin (y/n)? "; cin >> ch;
  bool done = ch != 'y';
  while (!done) {
    Card u, c;
    uD.top(u); cD.top(c); uD.pop(); cD.pop();
    cout << "Your card is a "; u.write_card(); cout << endl;
    cout << "The computer's card is a "; c.write_card(); cout << endl;
    cout << "DEBUG comparing " << u.get_value() << " to " << c.get_value() << endl;
    if (u.get_value() > c.get_value()) { uW.push(u); uW.push(c); cout << "You win this round." << endl; }
    else if (u.get_value() < c.get_value()) { cW.push(c); cW.push(u); cout << "Computer wins this round." << endl; }
    else { tP.push(u); tP.push(c); cout << "Tie." << endl; }
    dump();
    if (cD.empty() && cW.size() > 0) { cout << "Moving computer's win pile to draw pile." << endl; xfer(cW, cD); }
    if (uD.empty() && uW.size() > 0) { cout << "Moving your win pile to draw pile." << endl; xfer(uW, uD); }
    if (uD.empty() || cD.empty()) done = true;
    else { cout << "Continue (y/n)? "; cin >> ch; done = ch != 'y'; }
  }
  cout << "HERE" << endl;
  int a = uD.size() + uW.size(), b = cD.size() + cW.size();
  cout << "You have " << a << " cards.\nThe computer has " << b << " cards.\nTie pile has " << tP.size() << " cards.\n";
  cout << (a > b ? "You win!" : a < b ? "Computer wins!" : "Tie game!") << endl;
}
