#include "stack.h"
#include "card.h"
#include <iomanip>

class WarGame {
public:
  void setup();
  void turn();
  void summary();
  bool finished() { return drawU.empty() || drawC.empty(); }
private:
  void invert(Stack &, Stack &);
  Stack drawU, winU, drawC, winC, tied;
  Deck deck;
};

void WarGame::setup() {
  deck.shuffle();
  int k;
  cout << "Please choose the starting hand size: ";
  cin >> k;
  while (k < 1 || k > 26) {
    cout << "A hand has at least 1 and at most 26 cards. Please choose again: ";
    cin >> k;
  }
  while (drawU.size() != k) { drawC.push(deck.dealCard()); drawU.push(deck.dealCard()); }
}
void WarGame::invert(Stack &w, Stack &d) {
  for (Card c; w.top(c) == success; w.pop()) {
    cout << "Transferring the "; c.write_card(); cout << "." << endl;
    d.push(c);
  }
}
void WarGame::turn() {
  Card u, c;
  drawU.top(u); drawU.pop();
  drawC.top(c); drawC.pop();
  cout << "User's card:     "; u.write_card(); cout << endl;
  cout << "Computer's card: "; c.write_card(); cout << endl;
  cout << "Round winner:    ";
  if (u.get_value() == c.get_value()) { cout << "none (tie)"; tied.push(c); tied.push(u); }
  else if (u.get_value() > c.get_value()) { cout << "User"; winU.push(u); winU.push(c); }
  else { cout << "Computer"; winC.push(c); winC.push(u); }
  cout << endl;
  if (drawU.empty() && !winU.empty()) { cout << "The user's draw pile is empty." << endl; invert(winU, drawU); }
  if (drawC.empty() && !winC.empty()) { cout << "The computer's draw pile is empty." << endl; invert(winC, drawC); }
}
void WarGame::summary() {
  int u = drawU.size() + winU.size(), c = drawC.size() + winC.size();
  cout << "\n            Draw   Win Total\n";
  cout << "User      " << setw(6) << drawU.size() << setw(6) << winU.size() << setw(6) << u << endl;
  cout << "Computer  " << setw(6) << drawC.size() << setw(6) << winC.size() << setw(6) << c << endl;
  cout << "Tie pile: " << tied.size() << endl;
  cout << "Game winner: " << (u > c ? "User" : u < c ? "Computer" : "none (tie)") << endl;
}
int main() {
  WarGame g;
  g.setup();
  char r = 'y';
  while (!g.finished() && r == 'y') {
    cout << "\nProceed with the next round? (y/n) ";
    cin >> r;
    if (r == 'y') g.turn();
  }
  g.summary();
}
