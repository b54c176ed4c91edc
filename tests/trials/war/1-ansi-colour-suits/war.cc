// War, now in colour! -- Student
#include <string>
#include "stack.h"

#define RED   "\033[31m"
#define GREEN "\033[1;32m"
#define GOLD  "\033[33m"
#define CYAN  "\033[36m"
#define OFF   "\033[0m"

void paint(Card c) {
  bool red = c.get_suit() == Hearts || c.get_suit() == Diamonds;
  cout << "\033[1m";
  c.write_value();
  cout << OFF " of " << (red ? RED : CYAN);
  c.write_suit();
  cout << OFF;
}

void recycle(Stack &from, Stack &to, string whose) {
  if (!to.empty() || from.empty()) return;
  cout << GOLD "Flipping " << whose << " winnings over..." OFF "\n";
  for (Card c; from.top(c) == success; from.pop()) {
    to.push(c);
    cout << "   -> ";
    paint(c);
    cout << "\n";
  }
}

int main() {
  Deck deck;
  deck.shuffle();
  cout << GREEN "~~~ W A R ~~~" OFF "\n";
  int n = 0;
  cout << "Cards per player [1-26]: ";
  while (cin >> n && (n < 1 || n > 26)) cout << RED "Out of range!" OFF " Try again: ";
  if (!cin) return 1;

  Stack me, meWon, pc, pcWon, tied;
  while (n--) {
    pc.push(deck.dealCard());
    me.push(deck.dealCard());
  }
  bool go = true;
  while (go && !me.empty() && !pc.empty()) {
    string s;
    cout << CYAN "\nFlip a card? [y/n] " OFF;
    cin >> s;
    go = s == "y" || s == "Y" || s == "yes";
    if (go) {
      Card m, p;
      me.top(m); me.pop();
      pc.top(p); pc.pop();
      cout << "You:      "; paint(m);
      cout << "\nComputer: "; paint(p);
      int d = m.get_value() - p.get_value();
      if (d > 0) { cout << GREEN "\nYou take the trick!" OFF "\n"; meWon.push(m); meWon.push(p); }
      else if (d < 0) { cout << RED "\nComputer takes the trick." OFF "\n"; pcWon.push(p); pcWon.push(m); }
      else { cout << GOLD "\nTie - both cards discarded." OFF "\n"; tied.push(m); tied.push(p); }
      recycle(pcWon, pc, "the computer's");
      recycle(meWon, me, "your");
    }
  }
  int a = me.size() + meWon.size(), b = pc.size() + pcWon.size();
  cout << "\nYou: " GREEN << a << OFF "   Computer: " RED << b << OFF "   Ties: " GOLD << tied.size() << OFF "\n";
  cout << (a > b ? GREEN "VICTORY!" : a < b ? RED "DEFEAT." : GOLD "DRAW.") << OFF "\n";
}
