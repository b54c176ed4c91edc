// Student, assignment 2. Extra: you can play more than one game.
#include <cctype>
#include "stack.h"

bool yes(const char *q) {
  char c;
  cout << q << " (y/n) ";
  return cin >> c && tolower(c) == 'y';
}
Card take(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void give(Stack &s, Card first, Card second) { s.push(first); s.push(second); }
void reload(Stack &draw, Stack &won, const char *msg) {
  if (draw.empty() && !won.empty()) {
    cout << msg << endl;
    while (!won.empty()) {
      Card c = take(won);
      cout << " - "; c.write_card(); cout << endl;
      draw.push(c);
    }
  }
}
void oneGame() {
  Deck deck;
  Stack hD, hW, cD, cW, ties;
  deck.shuffle();
  int n;
  cout << "New game! Cards per player? ";
  while (cin >> n && !(n >= 1 && n <= 26)) cout << "It has to be 1 through 26. Cards per player? ";
  if (!cin) return;
  for (int i = 0; i < 2 * n; i++) (i % 2 ? hD : cD).push(deck.dealCard());
  while (!hD.empty() && !cD.empty() && yes("Turn over a card?")) {
    Card h = take(hD), c = take(cD);
    cout << "You drew "; h.write_card(); cout << " and the computer drew "; c.write_card(); cout << ".\n";
    if (h.get_value() > c.get_value()) { give(hW, h, c); cout << "That round goes to you.\n"; }
    else if (h.get_value() < c.get_value()) { give(cW, c, h); cout << "That round goes to the computer.\n"; }
    else { give(ties, h, c); cout << "That round goes to nobody.\n"; }
    reload(cD, cW, "The computer turns over its winnings:");
    reload(hD, hW, "You turn over your winnings:");
  }
  int h = hD.size() + hW.size(), c = cD.size() + cW.size();
  cout << "Your cards: " << h << "\nComputer's cards: " << c << "\nTied cards: " << ties.size() << endl;
  if (h == c) cout << "This game ends in a draw.\n";
  else cout << (h > c ? "You" : "The computer") << " won this game.\n";
}
int main() {
  do oneGame(); while (yes("\nWould you like to play again?"));
  cout << "\nThanks for playing!\n";
}
