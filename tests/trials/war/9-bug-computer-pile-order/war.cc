// Student -- robot war
#include "stack.h"
#include "card.h"
struct Hand { Stack d, w; };
Card pull(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void check(Hand &h, const char *n) {
  if (h.d.empty()) while (h.w.size() > 0) { Card c = pull(h.w); h.d.push(c); cout << "*whirr* " << n << " recycles "; c.write_card(); cout << "\n"; }
}
int main() {
  Hand human, robot; Stack scrap; Deck deck; deck.shuffle();
  int n; cout << "BEEP. STATE CARD QUANTITY: "; cin >> n;
  while (n > 26 || n < 1) { cout << "DOES NOT COMPUTE. 1 TO 26: "; cin >> n; }
  for (int i = 0; i < n; i++) { robot.d.push(deck.dealCard()); human.d.push(deck.dealCard()); }
  char k;
  while (!human.d.empty() && !robot.d.empty() && cout << "PROCEED (y/n)? " && cin >> k && k != 'n') {
    Card h = pull(human.d), r = pull(robot.d);
    cout << "HUMAN HAS "; h.write_card(); cout << "\nROBOT HAS "; r.write_card(); cout << "\n";
    Stack *to = &scrap;
    if (h.get_value() > r.get_value()) { to = &human.w; cout << "HUMAN WINS ROUND.\n"; }
    else if (h.get_value() < r.get_value()) { to = &robot.w; cout << "ROBOT WINS ROUND.\n"; }
    else cout << "TIE DETECTED.\n";
    to->push(h);
    to->push(r);
    check(robot, "ROBOT"); check(human, "HUMAN");
  }
  int a = human.d.size() + human.w.size(), b = robot.d.size() + robot.w.size();
  cout << "HUMAN CARDS: " << a << "\nROBOT CARDS: " << b << "\nTIED CARDS: " << scrap.size() << "\n";
  cout << (a > b ? "HUMAN WINS GAME." : b > a ? "ROBOT WINS GAME." : "GAME TIED.") << endl;
}
