#include <ctime>
#include "stack.h"
#include "card.h"
void prepare(Deck d) {
   cout << "Mixing up the deck..." << endl;
   srand(time(NULL));
   d.shuffle();
}
void hand_out(Deck &d, Stack &c, Stack &u) {
   int n;
   do { cout << "Cards in a hand (26 max)? "; cin >> n; } while (n < 1 || n > 26);
   for (int i = 0; i < n; i++) { c.push(d.dealCard()); u.push(d.dealCard()); }
}
void top_up(Stack &d, Stack &w) {
   if (!d.empty()) return;
   Card c;
   while (w.top(c) == success) { w.pop(); d.push(c); cout << "Transferring "; c.write_card(); cout << endl; }
}
int main() {
   Deck d; Stack u, uw, c, cw, t; char r;
   prepare(d);
   hand_out(d, c, u);
   while (u.size() > 0 && c.size() > 0 && (cout << "Proceed (y/n)? ", cin >> r, r == 'y')) {
      Card uc, cc;
      u.top(uc); c.top(cc); u.pop(); c.pop();
      cout << "Your card was "; uc.write_card(); cout << endl;
      cout << "The computer's was "; cc.write_card(); cout << endl;
      if (uc.get_value() < cc.get_value()) { cw.push(cc); cw.push(uc); cout << "Computer won that round" << endl; }
      else if (uc.get_value() > cc.get_value()) { uw.push(uc); uw.push(cc); cout << "You won that round" << endl; }
      else { t.push(uc); t.push(cc); cout << "That round tied" << endl; }
      top_up(c, cw); top_up(u, uw);
   }
   int x = u.size() + uw.size(), y = c.size() + cw.size();
   cout << "You ended with " << x << " cards, the computer with " << y << ". Tie pile: " << t.size() << endl;
   cout << (x > y ? "You won" : y > x ? "Computer won" : "Tied") << " overall" << endl;
}
