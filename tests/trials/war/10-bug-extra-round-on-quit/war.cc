#include "stack.h"
/* pops and returns */
Card pull(Stack& s) { Card c; s.top(c); s.pop(); return c; }
int main()
{
  Stack hand[2], pile[2], tied; // 0 is the computer
  Deck deck; deck.shuffle();
  int n; cout << "Number of cards to deal: "; cin >> n;
  while (n < 1 || 26 < n) { cout << "Out of range, re-enter: "; cin >> n; }
  for (int i = 0; i < n; i++) for (int p = 0; p < 2; p++) hand[p].push(deck.dealCard());
  bool stop = false;
  while (!stop) {
    char c; cout << "Next round? (y/n) "; cin >> c;
    if (c == 'n') stop = true;
    Card u = pull(hand[1]), m = pull(hand[0]);
    cout << "You flipped "; u.write_card(); cout << ", computer flipped "; m.write_card();
    if (u.get_value() > m.get_value()) { cout << " - you win\n"; pile[1].push(u); pile[1].push(m); }
    else if (u.get_value() < m.get_value()) { cout << " - computer wins\n"; pile[0].push(m); pile[0].push(u); }
    else { cout << " - tie\n"; tied.push(u); tied.push(m); }
    for (int p = 0; p < 2; p++) {
      if (hand[p].empty())
        while (!pile[p].empty()) { Card x = pull(pile[p]); hand[p].push(x); cout << "(moving "; x.write_card(); cout << ")\n"; }
      if (hand[p].empty()) stop = true;
    }
  }
  int a = hand[1].size() + pile[1].size(), b = hand[0].size() + pile[0].size();
  cout << "Game over. You " << a << ", computer " << b << ", ties " << tied.size() << ".\n";
  cout << (a > b ? "You win overall." : a < b ? "Computer wins overall." : "Overall tie.") << endl;
}
