#include "stack.h"
#include "card.h"
// Kartenspiel Krieg
struct Tisch { Stack ziehS, gewS, ziehC, gewC, patt; };

bool frage()
{
  char a = 'n';
  cout << "Weiterspielen (y/n)? ";
  cin >> a;
  return a == 'y';
}
void umdrehen(Stack &von, Stack &nach, const char *wer)
{
  if (!nach.empty() || von.empty()) return;
  cout << "Gewinnstapel wird umgedreht (" << wer << "):\n";
  Card k;
  while (von.top(k) == success) { k.write_card(); cout << " verschoben\n"; nach.push(k); von.pop(); }
}
void runde(Tisch &t)
{
  Card s, c;
  t.ziehS.top(s); t.ziehS.pop();
  t.ziehC.top(c); t.ziehC.pop();
  cout << "Deine Karte ist "; s.write_card();
  cout << "\nDer Rechner hat "; c.write_card();
  if (s.get_value() < c.get_value()) { cout << "\nDer Stich geht an den Rechner.\n"; t.gewC.push(c); t.gewC.push(s); }
  else if (s.get_value() > c.get_value()) { cout << "\nDer Stich geht an dich.\n"; t.gewS.push(s); t.gewS.push(c); }
  else { cout << "\nGleichstand.\n"; t.patt.push(s); t.patt.push(c); }
  umdrehen(t.gewC, t.ziehC, "Rechner");
  umdrehen(t.gewS, t.ziehS, "Spieler");
}
int main()
{
  Tisch t;
  Deck d;
  int anz;
  d.shuffle();
  do { cout << "Wie viele Karten pro Hand (1 bis 26)? "; cin >> anz; } while (anz < 1 || anz > 26);
  for (int i = 0; i < anz; ++i) { t.ziehC.push(d.dealCard()); t.ziehS.push(d.dealCard()); }
  while (!t.ziehS.empty() && !t.ziehC.empty() && frage()) runde(t);
  int s = t.ziehS.size() + t.gewS.size(), c = t.ziehC.size() + t.gewC.size();
  cout << "Du hast " << s << " Karten.\nDer Rechner hat " << c << " Karten.\nAus dem Spiel: " << t.patt.size() << "\n";
  cout << (s > c ? "Du hast gewonnen!" : s < c ? "Du hast verloren." : "Unentschieden.") << endl;
}
