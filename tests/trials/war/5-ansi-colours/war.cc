// Student - War in colour (looks best in the lab terminals)
#include "card.h"
#include "stack.h"
#define RED "\033[31m"
#define GREEN "\033[1;32m"
#define YELLOW "\033[33m"
#define OFF "\033[0m"

void show(const char *lead, Card c) {
  cout << lead;
  if (c.get_suit() == Hearts || c.get_suit() == Diamonds) cout << RED;
  c.write_value(); cout << " of "; c.write_suit();
  cout << OFF << endl;
}
void both(Stack &s, Card a, Card b) { s.push(a); s.push(b); }
bool ready(Stack &draw, Stack &win, const char *title) {
  if (draw.empty() && !win.empty()) {
    cout << YELLOW << title << OFF << endl;
    Card c;
    while (win.top(c) == success && draw.push(c) == success) { win.pop(); show("  ↪ ", c); }
  }
  return !draw.empty();
}
int main() {
  Deck deck;
  Stack ud, uw, cd, cw, td;
  deck.shuffle();
  cout << "♠ ♥ WAR ♦ ♣\nCards in each hand → ";
  int n; cin >> n;
  while (n <= 0 || n >= 27) { cout << RED "✗ choose 1–26" OFF " → "; cin >> n; }
  while (n--) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
  for (bool run = true; run;) {
    char ch = 'n';
    cout << "Play a card? [y/n] → "; cin >> ch;
    run = ch == 'y';
    if (run) {
      Card u, c;
      ud.top(u); ud.pop(); cd.top(c); cd.pop();
      show("You      │ ", u); show("Computer │ ", c);
      if (u.get_value() > c.get_value()) { both(uw, u, c); cout << GREEN "✓ Round won" OFF "\n"; }
      else if (u.get_value() < c.get_value()) { both(cw, c, u); cout << RED "✗ Round lost" OFF "\n"; }
      else { both(td, u, c); cout << YELLOW "= Round tied" OFF "\n"; }
      bool cOk = ready(cd, cw, "Computer’s win pile → draw pile");
      bool uOk = ready(ud, uw, "Your win pile → draw pile");
      run = cOk && uOk;
    }
  }
  int u = ud.size() + uw.size(), c = cd.size() + cw.size();
  cout << "──────────────\nYou      │ " << u << "\nComputer │ " << c << "\nTie pile │ " << td.size() << "\n";
  cout << (u > c ? GREEN "🏆 VICTORY" : u < c ? RED "💀 DEFEAT" : YELLOW "DRAW") << OFF << endl;
}
