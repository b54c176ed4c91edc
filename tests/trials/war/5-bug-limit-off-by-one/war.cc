// Student, assignment 2
#include "stack.h"
#include "card.h"
const int LIMIT = 26;

int askSize() {
   int s;
   cout << "How big should the hands be (up to " << LIMIT << ")?\n";
   cin >> s;
   if (s > 0 && s < LIMIT) return s;
   cout << "That size isn't allowed.\n";
   if (!cin) exit(1);
   return askSize();
}
void dumpInto(Stack &src, Stack &dst, const char *who) {
   if (!dst.empty() || src.empty()) return;
   cout << "\t" << who << " win pile becomes the draw pile\n";
   Card c;
   while (src.top(c) == success) { dst.push(c); src.pop(); cout << "\t\t"; c.write_card(); cout << "\n"; }
}
int main() {
   Deck deck;
   Stack a, aWon, b, bWon, tied;
   deck.shuffle();
   int s = askSize();
   for (int i = 0; i < s; i++) { b.push(deck.dealCard()); a.push(deck.dealCard()); }
   char c = 'y';
   while (c == 'y' && !a.empty() && !b.empty()) {
      cout << "Play the next card? y or n\n";
      cin >> c;
      if (c == 'y') {
         Card x, y;
         a.top(x); b.top(y); a.pop(); b.pop();
         cout << "\tYou play\t"; x.write_card(); cout << "\n\tComputer plays\t"; y.write_card();
         if (x.get_value() > y.get_value()) { cout << "\n\tYou get the trick\n"; aWon.push(x); aWon.push(y); }
         else if (y.get_value() > x.get_value()) { cout << "\n\tComputer gets the trick\n"; bWon.push(y); bWon.push(x); }
         else { cout << "\n\tTied trick\n"; tied.push(x); tied.push(y); }
         dumpInto(bWon, b, "Computer's"); dumpInto(aWon, a, "Your");
      }
   }
   int ta = a.size() + aWon.size(), tb = b.size() + bWon.size();
   cout << "Totals\n\tYou\t" << ta << "\n\tComputer\t" << tb << "\n\tTied\t" << tied.size() << "\n";
   cout << (ta > tb ? "You won" : tb > ta ? "Computer won" : "Tie game") << endl;
}
