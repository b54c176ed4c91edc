#include "stack.h"
class War {
  Deck d; Stack h, hw, m, mw, t;
  void setup() {
    int n; bool ok;
    d.shuffle();
    do { cout << ">> Hand size: "; cin >> n; ok = 0 < n && n < 27; if (!ok) cout << "!! invalid\n"; } while (!ok);
    while (n-- > 0) { m.push(d.dealCard()); h.push(d.dealCard()); }
  }
  void turn(Stack &a, Stack &b, const char *tag) {
    Card c;
    if (a.empty()) while (!b.empty()) {
      b.top(c); b.pop(); a.push(c);
      cout << tag << " refill <- "; c.write_card(); cout << '\n';
    }
  }
  bool step() {
    char c; cout << ">> Play (y/n): "; cin >> c;
    if (c == 'n') return false;
    Card x, y;
    h.top(x); h.pop(); m.top(y); m.pop();
    cout << "[YOU] "; x.write_card(); cout << "\n[CPU] "; y.write_card(); cout << '\n';
    switch ((x.get_value() > y.get_value()) - (x.get_value() < y.get_value())) {
      case 1: hw.push(x); hw.push(y); cout << "== YOU WIN ROUND ==\n"; break;
      case -1: mw.push(y); mw.push(x); cout << "== CPU WINS ROUND ==\n"; break;
      default: t.push(x); t.push(y); cout << "== TIE ==\n";
    }
    turn(h, hw, "[YOU]"); turn(m, mw, "[CPU]");
    return !(h.empty() || m.empty());
  }
public:
  War() { cout << "##### WAR #####\n"; setup(); while (step()); }
  ~War() {
    int a = h.size() + hw.size(), b = m.size() + mw.size();
    cout << "[YOU] " << a << " cards\n[CPU] " << b << " cards\n[TIE] " << t.size() << " cards\n";
    cout << "##### " << (a == b ? "DRAW" : a > b ? "YOU WIN" : "CPU WINS") << " #####" << endl;
  }
};
int main() { War w; }
