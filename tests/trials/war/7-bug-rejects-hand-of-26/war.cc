// Author: Student
// The program simulate the game War against the ordinator.
#include "card.h"
#include "stack.h"

const int MAXI = 26;

int demander()
{
  int nb;
  cout << "How many of cards by hand (26 maximum) ? ";
  cin >> nb;
  while (!(nb > 0 && nb < MAXI)) {
    cout << "This number is not valid, recommence : ";
    cin >> nb;
  }
  return nb;
}

Card piocher(Stack& p) { Card c; p.top(c); p.pop(); return c; }

void retourner(Stack& gain, Stack& pioche, const char* phrase)
{
  if (!pioche.empty() || gain.empty()) return;
  cout << phrase << endl;
  while (!gain.empty()) {
    Card c = piocher(gain);
    cout << "Deplacement of "; c.write_card(); cout << endl;
    pioche.push(c);
  }
}

int main()
{
  Deck jeu;
  Stack moi, moiGain, ordi, ordiGain, egal;
  jeu.shuffle();
  for (int nb = demander(); nb != 0; nb--) { ordi.push(jeu.dealCard()); moi.push(jeu.dealCard()); }
  char rep = 'y';
  while (rep == 'y' && !moi.empty() && !ordi.empty()) {
    cout << "We play (y/n) ? ";
    cin >> rep;
    if (rep == 'y') {
      Card m = piocher(moi), o = piocher(ordi);
      cout << "Your card : "; m.write_card();
      cout << "\nCard of the computer : "; o.write_card(); cout << endl;
      if (m.get_value() == o.get_value()) { cout << "Equality !\n"; egal.push(m); egal.push(o); }
      else if (m.get_value() > o.get_value()) { cout << "You win the battle !\n"; moiGain.push(m); moiGain.push(o); }
      else { cout << "The computer win the battle !\n"; ordiGain.push(o); ordiGain.push(m); }
      retourner(ordiGain, ordi, "We return the pile of the computer.");
      retourner(moiGain, moi, "We return your pile.");
    }
  }
  int a = moi.size() + moiGain.size(), b = ordi.size() + ordiGain.size();
  cout << "It rests you " << a << " cards.\nIt rests " << b << " cards to the computer.\n" << egal.size() << " cards of equality.\n";
  cout << (a > b ? "You have win the party !" : a < b ? "You have lost the party !" : "Match null !") << endl;
}
