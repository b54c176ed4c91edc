#include "card.h"
#include "stack.h"
// yeets one pile onto the other
void yeet(Stack& a, Stack& b, const char* who) {
  if (b.size() or !a.size()) return;
  cout << "🔄 " << who << " reloading\n";
  Card c;
  while (a.size()) { a.top(c); a.pop(); b.push(c); cout << "   ↪ "; c.write_card(); cout << "\n"; }
}
int main() {
  Deck d; d.shuffle();
  Stack me, meW, bot, botW, rip;
  int k;
  cout << "🃏 war time. how many cards we doin? ";
  while (cin >> k and (k > 26 or k < 1)) cout << "bruh. 1 to 26: ";
  for (int i = 0; i < k; ++i) bot.push(d.dealCard()), me.push(d.dealCard());
  string s;
  while (me.size() and bot.size() and (cout << "u down? (y/n) ", cin >> s) and s[0] == 'y') {
    Card m, b;
    me.top(m), me.pop(), bot.top(b), bot.pop();
    cout << "😎 u pulled "; m.write_card();
    cout << "\n🤖 bot pulled "; b.write_card();
    int gap = m.get_value() - b.get_value();
    if (gap > 0) cout << "\nW for u 🔥\n", meW.push(m), meW.push(b);
    else if (gap < 0) cout << "\noof, bot got u 💀\n", botW.push(b), botW.push(m);
    else cout << "\ntwinsies, both gone\n", rip.push(m), rip.push(b);
    yeet(botW, bot, "bot"); yeet(meW, me, "ur");
  }
  int x = me.size() + meW.size(), y = bot.size() + botW.size();
  cout << "gg. u: " << x << " / bot: " << y << " / ties: " << rip.size() << "\n";
  cout << (x > y ? "🏆 u win ez" : x < y ? "bot wins, skill issue" : "tie lol") << "\n";
}
