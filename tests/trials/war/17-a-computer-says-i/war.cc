// The computer talks to you
#include "card.h"
#include "stack.h"
#include <ctime>

bool yes(const char *q) {
  char c = 'n';
  do { cout << q << " (y/n) "; cin >> c; } while (cin && c != 'y' && c != 'n');
  return c == 'y';
}
bool ready(Stack &d, Stack &w, const char *say) {
  if (d.empty() && !w.empty()) {
    cout << say << endl;
    Card c;
    while (w.top(c) == success && w.pop() == success && d.push(c) == success) {
      cout << "\t"; c.write_card(); cout << endl;
    }
  }
  return !d.empty();
}
int main() {
  srand(time(0));
  Deck deck; deck.shuffle();
  Stack myD, myW, yourD, yourW, neither;
  int n;
  cout << "How many cards shall I give us each? "; cin >> n;
  while (n < 1 || n > 26) { cout << "I can't deal that. How many? "; cin >> n; }
  for (int i = 0; i != n; ++i) { myD.push(deck.dealCard()); yourD.push(deck.dealCard()); }
  // single & on purpose so both get turned over
  while ((ready(myD, myW, "I turn my pile over:") & ready(yourD, yourW, "You turn your pile over:")) && yes("Shall we draw?")) {
    Card m, y;
    myD.top(m); myD.pop(); yourD.top(y); yourD.pop();
    cout << "I drew the "; m.write_card(); cout << " and you drew the "; y.write_card(); cout << ".\n";
    if (m.get_value() > y.get_value()) { cout << "I win this one.\n"; myW.push(m); myW.push(y); continue; }
    if (y.get_value() > m.get_value()) { cout << "You win this one.\n"; yourW.push(y); yourW.push(m); continue; }
    cout << "We tied.\n"; neither.push(m); neither.push(y);
  }
  int me = myD.size() + myW.size(), you = yourD.size() + yourW.size();
  cout << "I have " << me << " cards, you have " << you << ", and the tie pile has " << neither.size() << ".\n";
  cout << (me > you ? "I win!" : me < you ? "You win!" : "We tied the game.") << endl;
}
