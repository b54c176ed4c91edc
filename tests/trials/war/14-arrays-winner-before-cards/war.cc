#include "stack.h"
#include "card.h"
const int COMP = 0, USER = 1;
int main()
{
  Stack draw[2], win[2], tie;
  const char *name[2] = {"Computer", "Human"};
  Deck deck;
  deck.shuffle();
  int n = 0;
  while (cin && (n < 1 || n > 26)) { cout << "Deal how many (1 to 26)?\n> "; cin >> n; }
  for (int i = 0; i < n; i++)
    for (int p = 0; p < 2; p++) draw[p].push(deck.dealCard());
  bool playing = true;
  while (playing) {
    char c = 'n';
    cout << "Go on? (y/n)\n> "; cin >> c;
    if (c != 'y') { playing = false; continue; }
    Card up[2];
    for (int p = 0; p < 2; p++) { draw[p].top(up[p]); draw[p].pop(); }
    if (up[0].get_value() == up[1].get_value()) {
      cout << "This trick is a tie.\n";
      tie.push(up[0]); tie.push(up[1]);
    } else {
      int w = up[USER].get_value() > up[COMP].get_value() ? USER : COMP;
      cout << name[w] << " wins the trick.\n";
      win[w].push(up[w]); win[w].push(up[1 - w]);
    }
    for (int p = 0; p < 2; p++) { cout << "   " << name[p] << " had "; up[p].write_card(); cout << "\n"; }
    for (int p = 0; p < 2; p++) {
      if (draw[p].empty()) {
        Card m;
        while (win[p].top(m) == success) {
          win[p].pop(); draw[p].push(m);
          cout << name[p] << " moves "; m.write_card(); cout << " from win pile to draw pile\n";
        }
      }
      if (draw[p].empty()) playing = false;
    }
  }
  int t[2];
  for (int p = 0; p < 2; p++) { t[p] = draw[p].size() + win[p].size(); cout << name[p] << " - " << t[p] << " card(s)\n"; }
  cout << "Ties - " << tie.size() << " card(s)\n";
  if (t[0] == t[1]) cout << "Drawn game.\n";
  else cout << name[t[USER] > t[COMP]] << " wins the game.\n";
}
