// War on the high seas - Student
#include <string>
#include "card.h"
#include "stack.h"
struct Sailor { Stack hand, chest; int loot() { return hand.size() + chest.size(); } };

Card fire(Sailor &s) { Card c; s.hand.top(c); s.hand.pop(); return c; }
void reload(Sailor &s, string line) {
  if (!s.hand.empty() || s.chest.empty()) return;
  cout << line << endl;
  while (!s.chest.empty()) {
    Card c; s.chest.top(c); s.chest.pop(); s.hand.push(c);
    cout << "  ~ out tumbles the "; c.write_card(); cout << endl;
  }
}
int main() {
  Sailor ye, capn; Stack sea; Deck deck; int n;
  cout << "~~~ AHOY! Ye be playin' WAR against Cap'n Computer ~~~\n";
  deck.shuffle();
  cout << "How many cards apiece, matey? ";
  cin >> n;
  while (cin && (n > 26 || n <= 0)) { cout << "Blimey! 1 to 26 or walk the plank: "; cin >> n; }
  while (n--) { capn.hand.push(deck.dealCard()); ye.hand.push(deck.dealCard()); }
  bool sailing = true;
  while (sailing) {
    string aye;
    cout << "\nFire the cannons? (y/n) "; cin >> aye;
    if (aye != "y" && aye != "Y") { sailing = false; continue; }
    Card a = fire(ye), b = fire(capn);
    cout << "Ye fire the "; a.write_card(); cout << "!\nThe Cap'n answers with the "; b.write_card(); cout << "!\n";
    if (a.get_value() == b.get_value()) { cout << "Splash! Both sink to the locker.\n"; sea.push(a); sea.push(b); }
    else if (a.get_value() > b.get_value()) { cout << "The booty be yers!\n"; ye.chest.push(a); ye.chest.push(b); }
    else { cout << "Arr, the Cap'n plunders ye.\n"; capn.chest.push(b); capn.chest.push(a); }
    reload(capn, "The Cap'n tips over his chest:");
    reload(ye, "Ye tip over yer chest:");
    sailing = ye.loot() && capn.loot();
  }
  cout << "\nYer loot: " << ye.loot() << "\nCap'n's loot: " << capn.loot() << "\nLost at sea: " << sea.size() << endl;
  if (ye.loot() > capn.loot()) cout << "The ship be yers! Victory!\n";
  else if (ye.loot() < capn.loot()) cout << "The Cap'n keeps his ship. Ye be shark bait.\n";
  else cout << "A truce, then.\n";
}
