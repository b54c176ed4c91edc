/** @file war.cc @author Student @brief War, with a running scoreboard */
#include "stack.h"
class WarGame {
  Stack draw_[2], won_[2], ties_;
  enum { CPU, HUMAN };
  int total(int p) const { return draw_[p].size() + won_[p].size(); }
  static Card take(Stack &s) { Card c; s.top(c); s.pop(); return c; }
 public:
  explicit WarGame(int n) {
    Deck d; d.shuffle();
    for (int i = 0; i < n * 2; ++i) draw_[i & 1].push(d.dealCard());
  }
  bool over() const { return !total(CPU) || !total(HUMAN); }
  void board() const {
    cout << "+---------------------------+\n| YOU " << total(HUMAN) << " | CPU " << total(CPU) << " | TIES " << ties_.size() << "\n+---------------------------+\n";
  }
  void round(int no) {
    Card h = take(draw_[HUMAN]), c = take(draw_[CPU]);
    cout << "\n=== ROUND " << no << " ===\nYOU ["; h.write_card(); cout << "]  vs  CPU ["; c.write_card(); cout << "]\n";
    if (h.get_value() == c.get_value()) { ties_.push(h); ties_.push(c); cout << ">> TIE\n"; }
    else if (h.get_value() > c.get_value()) { won_[HUMAN].push(h); won_[HUMAN].push(c); cout << ">> POINT: YOU\n"; }
    else { won_[CPU].push(c); won_[CPU].push(h); cout << ">> POINT: CPU\n"; }
    for (int p : {CPU, HUMAN}) {
      if (!draw_[p].empty()) continue;
      while (!won_[p].empty()) {
        Card m = take(won_[p]); draw_[p].push(m);
        cout << (p ? "YOU" : "CPU") << " reload: "; m.write_card(); cout << '\n';
      }
    }
    board();
  }
  void finish() const {
    cout << "\n=== FINAL ===\n"; board();
    int lead = total(HUMAN) - total(CPU);
    cout << (lead > 0 ? "CHAMPION: YOU" : lead < 0 ? "CHAMPION: CPU" : "DRAW") << endl;
  }
};
int main() {
  cout << "###########\n#  W A R  #\n###########\nHAND SIZE (1-26): ";
  int n;
  while (cin >> n && (n < 1 || n > 26)) cout << "INVALID. HAND SIZE (1-26): ";
  WarGame g(n);
  char c;
  for (int r = 1; !g.over() && cout << "BATTLE? (y/n) " && cin >> c && c == 'y'; ++r) g.round(r);
  g.finish();
}
