// Student, section 2. War + some statistics at the end (extra credit?)
#include <iomanip>
#include "stack.h"
#include "card.h"

enum { U_DRAW, U_WIN, C_DRAW, C_WIN, TIE, PILES };

// takes the top card off pile p
Card lift(Stack pile[], int p) { Card c; pile[p].top(c); pile[p].pop(); return c; }

// a win pile is always right after its draw pile in the array
void upend(Stack pile[], int draw) {
   if (!pile[draw].empty()) return;
   const int n = pile[draw + 1].size();
   for (int k = 1; k <= n; k++) {
      Card c = lift(pile, draw + 1);
      pile[draw].push(c);
      cout << "Moving card " << k << " of " << n << (draw == U_DRAW ? " (yours): " : " (computer's): ");
      c.write_card();
      cout << endl;
   }
}

int main() {
   Stack pile[PILES];
   Deck deck;
   int n, w = 0, l = 0, t = 0;
   deck.shuffle();
   cout << "Starting cards per player? ";
   for (cin >> n; cin && (n < 1 || n > 26); cin >> n) cout << n << " won't work, the range is 1-26. Starting cards? ";
   for (int i = 0; i < n; i++) { pile[C_DRAW].push(deck.dealCard()); pile[U_DRAW].push(deck.dealCard()); }
   char a = 'y';
   while (a == 'y' && pile[U_DRAW].size() && pile[C_DRAW].size()) {
      cout << "\nYou have " << pile[U_DRAW].size() << " left to draw. Draw one (y/n)? ";
      if (!(cin >> a)) a = 'n';
      if (a != 'y') continue;
      Card u = lift(pile, U_DRAW), c = lift(pile, C_DRAW);
      int uv = u.get_value() + 1, cv = c.get_value() + 1;
      cout << "You: "; u.write_card(); cout << " (worth " << uv << ")\n";
      cout << "Computer: "; c.write_card(); cout << " (worth " << cv << ")\n";
      if (uv > cv) { w++; pile[U_WIN].push(u); pile[U_WIN].push(c); cout << "You win by " << uv - cv << ".\n"; }
      else if (uv < cv) { l++; pile[C_WIN].push(c); pile[C_WIN].push(u); cout << "You lose by " << cv - uv << ".\n"; }
      else { t++; pile[TIE].push(u); pile[TIE].push(c); cout << "Dead even.\n"; }
      upend(pile, C_DRAW);
      upend(pile, U_DRAW);
   }
   int U = pile[U_DRAW].size() + pile[U_WIN].size(), C = pile[C_DRAW].size() + pile[C_WIN].size();
   cout << "\nYou: " << pile[U_DRAW].size() << " draw + " << pile[U_WIN].size() << " win = " << U << " cards\n";
   cout << "Computer: " << pile[C_DRAW].size() << " draw + " << pile[C_WIN].size() << " win = " << C << " cards\n";
   cout << "Tie pile: " << pile[TIE].size() << " cards\n";
   cout << (U > C ? "You win the game!" : U < C ? "The computer wins the game!" : "The game is a tie!") << endl;
   cout << "Your record (W-L-T): " << w << "-" << l << "-" << t << endl;
   if (w + l + t) cout << "Win rate: " << fixed << setprecision(1) << 100.0 * w / (w + l + t) << "%\n";
}
