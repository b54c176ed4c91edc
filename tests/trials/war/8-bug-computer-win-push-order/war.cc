/* Homework 2 - Student */
#include "card.h"
#include "stack.h"
struct Table { Stack uDraw, uWin, cDraw, cWin, tie; };
// puts the two cards on a pile
void keep(Stack &s, Card user, Card comp) { s.push(user); s.push(comp); }
// turns the win pile over
void turn(Stack &w, Stack &d, const char *who) {
  if (w.empty() || !d.empty()) return;
  cout << "Moving " << who << " win pile to draw pile.\n";
  while (w.size()) { Card x; w.top(x); w.pop(); d.push(x); cout << "Moving "; x.write_card(); cout << "\n"; }
}
// one round, returns whether the game can go on
bool doRound(Table &t) {
  Card u, c;
  t.uDraw.top(u); t.uDraw.pop(); t.cDraw.top(c); t.cDraw.pop();
  cout << "\nYour card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card();
  if (u.get_value() > c.get_value()) { cout << "\nYou win this round.\n"; keep(t.uWin, u, c); }
  else if (u.get_value() < c.get_value()) { cout << "\nComputer wins this round\n"; keep(t.cWin, u, c); }
  else { cout << "\nThis round is a tie.\n"; keep(t.tie, u, c); }
  turn(t.cWin, t.cDraw, "computer's"); turn(t.uWin, t.uDraw, "your");
  return t.uDraw.size() && t.cDraw.size();
}
int main() {
  Table t; Deck d; int n; char a;
  cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
  d.shuffle();
  while (cin >> n && (n < 1 || n > 26)) cout << "Please enter a number from 1 to 26: ";
  while (n--) { t.cDraw.push(d.dealCard()); t.uDraw.push(d.dealCard()); }
  cout << "Dealing cards.\nDo you want to begin playing (y/n)? ";
  while (cin >> a && a == 'y' && doRound(t)) cout << "Do you want to continue (y/n)? ";
  int u = t.uDraw.size() + t.uWin.size(), c = t.cDraw.size() + t.cWin.size();
  cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << t.tie.size() << " cards in the tie pile.\n";
  if (u > c) cout << "You win!\n"; else if (u < c) cout << "Computer wins!\n"; else cout << "Tie!\n";
}
