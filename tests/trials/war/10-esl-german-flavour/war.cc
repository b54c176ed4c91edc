// Student, Exercise 2
#include "stack.h"
struct Spieler { Stack zieh, gewinn; int anzahl() const { return zieh.size() + gewinn.size(); } };
static void umdrehen(Spieler& s, const char* n)
{
  if (!s.zieh.empty() || s.gewinn.empty()) return;
  std::cout << "The win-staple from " << n << " becomes turned around:\n";
  for (Card k; s.gewinn.top(k) == success; s.gewinn.pop()) { s.zieh.push(k); k.write_card(); std::cout << '\n'; }
}
int main()
{
  Spieler du, pc; Stack patt; Deck deck; int n = 0; char a = 'y';
  deck.shuffle();
  do { std::cout << "How much cards should everyone become (1-26) ? "; std::cin >> n; } while (n < 1 || n > 26);
  for (int i = 0; i < n; ++i) { pc.zieh.push(deck.dealCard()); du.zieh.push(deck.dealCard()); }
  while (du.anzahl() && pc.anzahl() && std::cout << "Play further (y/n) ? " && std::cin >> a && a == 'y')
  {
    Card d, p; du.zieh.top(d); du.zieh.pop(); pc.zieh.top(p); pc.zieh.pop();
    std::cout << "You lay : "; d.write_card(); std::cout << "\nComputer lays : "; p.write_card();
    if (d.get_value() == p.get_value()) { std::cout << "\nUndecided !\n"; patt.push(d); patt.push(p); }
    else if (d.get_value() > p.get_value()) { std::cout << "\nYou have this round won !\n"; du.gewinn.push(d); du.gewinn.push(p); }
    else { std::cout << "\nComputer has this round won !\n"; pc.gewinn.push(p); pc.gewinn.push(d); }
    umdrehen(pc, "the computer"); umdrehen(du, "you");
  }
  std::cout << "End stand (You : Computer) " << du.anzahl() << " : " << pc.anzahl() << "\nUndecided cards : " << patt.size() << '\n';
  std::cout << (du.anzahl() > pc.anzahl() ? "You have the game won !" : du.anzahl() < pc.anzahl() ? "You have the game sadly lost !" : "The game ends undecided !") << '\n';
}
