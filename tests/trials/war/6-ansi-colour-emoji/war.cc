// Student :)  looks best in a dark terminal
#include "stack.h"
#include "card.h"
#define GREEN "\033[32m"
#define RED "\033[31m"
#define YELLOW "\033[33m"
#define BOLD "\033[1m"
#define OFF "\033[0m"

void fancy(Card c) {
  bool red = c.get_suit() == Hearts || c.get_suit() == Diamonds;
  cout << (red ? RED : BOLD);
  c.write_card();
  cout << OFF << "\n";
}

Card grab(Stack &s) { Card c; s.top(c); s.pop(); return c; }

int main() {
  Stack me, mePile, robo, roboPile, trash;
  Deck deck;
  deck.shuffle();
  cout << BOLD "⚔️  war ⚔️" OFF "\nhow many cards each? ";
  int n;
  cin >> n;
  while (n < 1 || n > 26) { cout << RED "❌ 1–26 pls: " OFF; cin >> n; }
  for (int i = 0; i < n; i++) { robo.push(deck.dealCard()); me.push(deck.dealCard()); }
  char ok;
  cout << "ready? (y/n) ";
  cin >> ok;
  while (ok == 'y') {
    Card a = grab(me), b = grab(robo);
    cout << "🙂 you   → "; fancy(a);
    cout << "🤖 robot → "; fancy(b);
    if (a.get_value() > b.get_value()) { cout << GREEN "✅ nice, you got it" OFF "\n"; mePile.push(a); mePile.push(b); }
    else if (a.get_value() < b.get_value()) { cout << RED "💀 robot got it" OFF "\n"; roboPile.push(b); roboPile.push(a); }
    else { cout << YELLOW "🤝 tie" OFF "\n"; trash.push(a); trash.push(b); }
    if (robo.empty()) while (!roboPile.empty()) { b = grab(roboPile); robo.push(b); cout << "🔄 robot picks up "; fancy(b); }
    if (me.empty()) while (!mePile.empty()) { a = grab(mePile); me.push(a); cout << "🔄 you pick up "; fancy(a); }
    ok = 'n';
    if (me.size() * robo.size() > 0) { cout << "\nagain? (y/n) "; cin >> ok; }
  }
  int m = me.size() + mePile.size(), r = robo.size() + roboPile.size();
  cout << "\nyou ×" << m << " · robot ×" << r << " · tied ×" << trash.size() << "\n";
  if (m > r) cout << GREEN "🏆 gg you win" OFF "\n";
  else if (m < r) cout << RED "gg robot wins" OFF "\n";
  else cout << YELLOW "gg it's a tie" OFF "\n";
}
