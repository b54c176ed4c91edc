#include "stack.h"
#include "card.h"
void give(Stack &s, Card first, Card second) { s.push(first); s.push(second); }
void turn(Stack &a, Stack &b) {
   while (a.size() > 0) { Card k; a.top(k); a.pop(); b.push(k); cout << "Putting back "; k.write_card(); cout << endl; }
}
int main() {
   Deck dk; Stack hd, hw, md, mw, t;
   dk.shuffle();
   int n; cout << "Number of cards for each of us: "; cin >> n;
   while (n < 1 || n > 26) { cout << "No good, pick 1 through 26: "; cin >> n; }
   for (int j = 0; j < n; j++) { md.push(dk.dealCard()); hd.push(dk.dealCard()); }
   char ok = 'y';
   while (ok == 'y' && !hd.empty() && !md.empty()) {
      cout << "Ready for a round (y/n)? "; ok = 'n'; cin >> ok;
      if (ok == 'y') {
         Card h, m; hd.top(h); md.top(m); hd.pop(); md.pop();
         cout << "Your card: "; h.write_card(); cout << "\nComputer card: "; m.write_card(); cout << endl;
         if (h.get_value() > m.get_value()) { cout << "You got this hand.\n"; give(hw, h, m); }
         else if (h.get_value() < m.get_value()) { cout << "Computer got this hand.\n"; give(mw, h, m); }
         else { cout << "Tied hand.\n"; give(t, h, m); }
         if (md.empty()) { cout << "Computer's draw pile is empty.\n"; turn(mw, md); }
         if (hd.empty()) { cout << "Your draw pile is empty.\n"; turn(hw, hd); }
      }
   }
   int x = hd.size() + hw.size(), y = md.size() + mw.size();
   cout << "Your cards: " << x << "\nComputer cards: " << y << "\nTie cards: " << t.size() << endl;
   cout << (x > y ? "You are the winner." : x < y ? "Computer is the winner." : "It's a tie game.") << endl;
}
