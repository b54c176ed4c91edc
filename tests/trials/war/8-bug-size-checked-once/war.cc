// Student, devoir 2
#include "stack.h"
#include "card.h"
void retourner(Stack &gain, Stack &pioche) {
  Card c;
  while (gain.top(c) != underflow) { cout << "We displace "; c.write_card(); cout << endl; pioche.push(c); gain.pop(); }
}
int main() {
  Deck jeu; Stack j, jg, o, og, egal; int nb; char rep;
  jeu.shuffle();
  cout << "How many cards by hand (26 maximum) ? "; cin >> nb;
  if (nb > 26 || nb < 1) { cout << "This number is not good, recommence : "; cin >> nb; }
  for (int i = 0; i < nb; i++) { o.push(jeu.dealCard()); j.push(jeu.dealCard()); }
  bool fini = j.empty();
  while (!fini) {
    cout << "Do you want to play a turn (y/n) ? ";
    if (!(cin >> rep) || rep != 'y') fini = true;
    else {
      Card a, b; j.top(a); j.pop(); o.top(b); o.pop();
      cout << "Your card : "; a.write_card(); cout << "\nCard of the computer : "; b.write_card(); cout << endl;
      if (a.get_value() > b.get_value()) { cout << "You win the turn !\n"; jg.push(a); jg.push(b); }
      else if (a.get_value() < b.get_value()) { cout << "The computer win the turn !\n"; og.push(b); og.push(a); }
      else { cout << "Equality !\n"; egal.push(a); egal.push(b); }
      if (o.empty()) retourner(og, o);
      if (j.empty()) retourner(jg, j);
      fini = o.empty() || j.empty();
    }
  }
  int x = j.size() + jg.size(), y = o.size() + og.size();
  cout << "You : " << x << " cards\nComputer : " << y << " cards\nEquality : " << egal.size() << " cards\n";
  cout << (x > y ? "Bravo, you have win !" : x < y ? "You have lose !" : "Match null !") << endl;
}
