#include "stack.h"
#include "card.h"
void flipWinPile(Stack &win, Stack &draw) {
  // TODO
}
int main() {
  Stack a, aWin, b, bWin, ties;
  Deck d;
  d.shuffle();
  int n;
  cout << "How many cards would you like dealt? "; cin >> n;
  while (n < 1 || n > 26) { cout << "Must be 1 to 26: "; cin >> n; }
  for (int i = 0; i < n; i++) { b.push(d.dealCard()); a.push(d.dealCard()); }
  char c = 'y';
  for (int i = 0; i < n && c == 'y'; i++) {
    cout << "Play a hand (y/n)? "; cin >> c;
    if (c == 'y') {
      Card x, y; a.top(x); b.top(y); a.pop(); b.pop();
      cout << "You played "; x.write_card(); cout << " and the computer played "; y.write_card(); cout << endl;
      if (x.get_value() > y.get_value()) { aWin.push(x); aWin.push(y); cout << "You won the hand" << endl; }
      else if (x.get_value() < y.get_value()) { bWin.push(y); bWin.push(x); cout << "The computer won the hand" << endl; }
      else { ties.push(x); ties.push(y); cout << "The hand is a tie" << endl; }
      if (a.empty()) flipWinPile(aWin, a);
    }
  }
  int p = a.size() + aWin.size(), q = b.size() + bWin.size();
  cout << "You have " << p << " and the computer has " << q << ". Tie pile: " << ties.size() << endl;
  cout << (p > q ? "You won the game" : p < q ? "The computer won the game" : "The game is a tie") << endl;
}
