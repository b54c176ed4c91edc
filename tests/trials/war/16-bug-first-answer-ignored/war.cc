#include "stack.h"
#include "card.h"
void refill(Stack &d, Stack &w, const char *s) {
  if (d.size() != 0 || w.size() == 0) return;
  cout << "Moving " << s << " win pile to draw pile." << endl;
  while (w.size()) { Card x; w.top(x); w.pop(); d.push(x); cout << "Moving "; x.write_card(); cout << endl; }
}
int main() {
  Deck cards; Stack mydraw, mywin, itsdraw, itswin, ties;
  int howmany; char answer; bool empty;
  cout << "Shuffling cards." << endl; cards.shuffle();
  cout << "How many cards in each hand (not more than 26)? "; cin >> howmany;
  while (howmany < 1 || howmany > 26) { cout << "Please enter a number greater than zero and under 27: "; cin >> howmany; }
  cout << "Dealing cards." << endl;
  for (int j = 1; j <= howmany; j++) { itsdraw.push(cards.dealCard()); mydraw.push(cards.dealCard()); }
  cout << "Do you want to begin playing (y/n)? "; cin >> answer;
  do {
    Card my, its;
    mydraw.top(my); mydraw.pop(); itsdraw.top(its); itsdraw.pop();
    cout << "Your card is a "; my.write_card(); cout << endl << "The computer's card is a "; its.write_card(); cout << endl;
    if (my.get_value() > its.get_value()) { cout << "You win this round." << endl; mywin.push(my); mywin.push(its); }
    else if (its.get_value() > my.get_value()) { cout << "Computer wins this round" << endl; itswin.push(its); itswin.push(my); }
    else { cout << "This round is a tie." << endl; ties.push(my); ties.push(its); }
    refill(itsdraw, itswin, "computer's"); refill(mydraw, mywin, "your");
    empty = mydraw.empty() || itsdraw.empty();
    if (!empty) { cout << "Do you want to continue (y/n)? "; cin >> answer; }
  } while (!empty && answer == 'y');
  int m = mydraw.size() + mywin.size(), i = itsdraw.size() + itswin.size();
  cout << "You have " << m << " cards.\nThe computer has " << i << " cards.\nThere are " << ties.size() << " cards in the tie pile.\n";
  if (m == i) cout << "Tie game!\n"; else if (m > i) cout << "You win!\n"; else cout << "Computer wins!\n";
}
