#include <cctype>
#include "stack.h"
#include "card.h"
class War {
public:
  Stack ud, uw, cd, cw, tp;
  int won, lost, even;
  War() { won = lost = even = 0; }
  void deal(int n) {
    Deck d; d.shuffle();
    for (int i = 0; i < n; i++) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
    cout << "Each side starts with " << n << " cards.\n";
  }
  void reset(Stack &w, Stack &d, const char *s) {
    if (!d.empty() || w.empty()) return;
    cout << "Moving " << w.size() << " cards back to " << s << " draw pile\n";
    Card c;
    for (int i = 1; w.top(c) == success; i++) { w.pop(); d.push(c); cout << " " << i << ") "; c.write_card(); cout << "\n"; }
  }
  void round() {
    Card u, c; ud.top(u); ud.pop(); cd.top(c); cd.pop();
    cout << "You flip: "; u.write_card(); cout << "\nYour opponent flips: "; c.write_card(); cout << "\n";
    if (u.get_value() > c.get_value()) { won++; uw.push(u); uw.push(c); cout << "You won that round!\n"; }
    else if (u.get_value() < c.get_value()) { lost++; cw.push(c); cw.push(u); cout << "You lost that round.\n"; }
    else { even++; tp.push(u); tp.push(c); cout << "That round was even.\n"; }
    reset(cw, cd, "your opponent's"); reset(uw, ud, "your");
  }
  void report() {
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "\nRounds played: " << won + lost + even << " (" << won << " won, " << lost << " lost, " << even << " tied)\n";
    cout << "You end with " << u << " cards.\nYour opponent ends with " << c << " cards.\nThe tie pile ends with " << tp.size() << " cards.\n";
    cout << (u > c ? "Victory is yours!" : u < c ? "Your opponent wins the game." : "The game is tied.") << "\n";
  }
};
int main() {
  War g; int n = 0;
  cout << "Cards per hand, 26 max: "; cin >> n;
  while (n < 1 || n > 26) { cout << "Out of range. Cards per hand: "; cin >> n; }
  g.deal(n);
  bool done = false;
  do {
    char ch = 'n';
    cout << "Flip (Y/N)? "; cin >> ch;
    if (toupper(ch) == 'Y') { g.round(); done = g.ud.empty() || g.cd.empty(); }
    else done = true;
  } while (!done);
  g.report();
}
