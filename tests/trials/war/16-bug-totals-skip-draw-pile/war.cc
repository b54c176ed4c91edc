#include "stack.h"
#include "card.h"
void results(int you, int comp, int ties) {
  cout << "Your score is " << you << "\nThe computer's score is " << comp << "\nTied cards: " << ties << "\n";
  if (you > comp) cout << "Congrats, you win!\n";
  else if (you < comp) cout << "Too bad, the computer wins.\n";
  else cout << "Wow, a tie.\n";
}
void over(Stack &w, Stack &d) {
  for (Card c; !w.empty(); w.pop()) { w.top(c); d.push(c); cout << "Now moving: "; c.write_card(); cout << "\n"; }
}
int main() {
  Deck k; Stack yd, yw, cd, cw, t; int n;
  k.shuffle();
  cout << "Enter cards per hand: "; cin >> n;
  while (n < 1 or n > 26) { cout << "Enter a valid number of cards: "; cin >> n; }
  for (int i = 0; i < n; i++) { cd.push(k.dealCard()); yd.push(k.dealCard()); }
  while (not yd.empty() and not cd.empty()) {
    char c; cout << "Play on? (y/n): "; cin >> c;
    if (c != 'y') {
      results(yw.size(), cw.size(), t.size());
      return 0;
    }
    Card y, z;
    yd.top(y); cd.top(z); yd.pop(); cd.pop();
    cout << "Yours: "; y.write_card(); cout << "\nComputer's: "; z.write_card(); cout << "\n";
    if (y.get_value() > z.get_value()) { yw.push(y); yw.push(z); cout << "You won that round\n"; }
    else if (y.get_value() < z.get_value()) { cw.push(z); cw.push(y); cout << "The computer won that round\n"; }
    else { t.push(y); t.push(z); cout << "That round was a tie\n"; }
    if (cd.empty()) over(cw, cd);
    if (yd.empty()) over(yw, yd);
  }
  results(yd.size() + yw.size(), cd.size() + cw.size(), t.size());
}
