// Student :)
#include <string>
#include "stack.h"
#include "card.h"
void line(string s, Card c) { cout << "~ " << s; c.write_card(); cout << " ~\n"; }
void scoop(Stack &from, Stack &to) { Card c; while (from.top(c) == success) { line("scooping up ", c); to.push(c); from.pop(); } }
int main() {
  Deck deck; Stack me, mePile, it, itPile, meh; int num; string ok;
  deck.shuffle();
  cout << "~*~ war time!! ~*~\nhow many cards would you like? "; cin >> num;
  while (num < 1 or num > 26) { cout << "whoopsie, 1 to 26 please! "; cin >> num; }
  for (int i = 0; i < num; i++) { it.push(deck.dealCard()); me.push(deck.dealCard()); }
  while (not me.empty() and not it.empty() and cout << "wanna flip? (y/n) " and cin >> ok and ok == "y") {
    Card a, b; me.top(a); it.top(b); me.pop(); it.pop();
    line("you have ", a); line("computer has ", b);
    if (a.get_value() > b.get_value()) { cout << "yay, you win this one!\n"; mePile.push(a); mePile.push(b); }
    else if (a.get_value() < b.get_value()) { cout << "aww, computer wins this one\n"; itPile.push(b); itPile.push(a); }
    else { cout << "twinsies! it's a tie\n"; meh.push(a); meh.push(b); }
    if (it.empty()) scoop(itPile, it);
    if (me.empty()) scoop(mePile, me);
  }
  int mine = me.size() + mePile.size(), its = it.size() + itPile.size();
  cout << "you: " << mine << " cards\ncomputer: " << its << " cards\ntie pile: " << meh.size() << " cards\n";
  if (mine > its) cout << "you win the game!!! <3\n";
  else cout << "the computer wins the game :(\n";
}
