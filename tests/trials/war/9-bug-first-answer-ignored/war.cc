// Student
#include "stack.h"
#include "card.h"
char ask(const char *q) { char c = 'n'; cout << q; cin >> c; return c; }
Card top_off(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void invert(Stack &w, Stack &d, const char *msg) {
   if (d.empty() && w.size() > 0) {
      cout << msg << endl;
      while (w.size() > 0) { Card c = top_off(w); d.push(c); cout << "..."; c.write_card(); cout << endl; }
   }
}
int main() {
   Deck cards; Stack a_draw, a_win, b_draw, b_win, tied; int k;
   cards.shuffle();
   cout << "Howdy partner! How many cards ya want? "; cin >> k;
   while (k < 1 || k > 26) { cout << "Whoa there. Keep it 1 to 26: "; cin >> k; }
   for (int i = 0; i < k; i++) { b_draw.push(cards.dealCard()); a_draw.push(cards.dealCard()); }
   char go = ask("Ready to start (y/n)? ");
   do {
      Card a = top_off(a_draw), b = top_off(b_draw);
      cout << "You drew a "; a.write_card(); cout << "\nComputer drew a "; b.write_card(); cout << endl;
      if (a.get_value() > b.get_value()) { cout << "Yeehaw, you win the round!\n"; a_win.push(a); a_win.push(b); }
      else if (a.get_value() < b.get_value()) { cout << "Shucks, computer wins the round.\n"; b_win.push(b); b_win.push(a); }
      else { cout << "A standoff! It's a tie.\n"; tied.push(a); tied.push(b); }
      invert(b_win, b_draw, "Roundin' up the computer's win pile");
      invert(a_win, a_draw, "Roundin' up your win pile");
      go = (a_draw.empty() || b_draw.empty()) ? 'n' : ask("Another round (y/n)? ");
   } while (go == 'y');
   int a = a_draw.size() + a_win.size(), b = b_draw.size() + b_win.size();
   cout << "You got " << a << " cards. Computer's got " << b << ". Tie pile's got " << tied.size() << ".\n";
   cout << (a > b ? "You win, partner!" : a < b ? "Computer wins, partner." : "It's a draw, partner.") << endl;
}
