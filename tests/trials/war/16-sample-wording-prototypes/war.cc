// Assignment 2: War
#include "stack.h"
#include "card.h"
#include <string>
int getHandSize();
bool askUser(string what);
void playRound(Stack &pd, Stack &pw, Stack &cd, Stack &cw, Stack &t);
void movePile(Stack &win, Stack &draw);
void report(int p, int c, int t);

int main() {
   Stack pd, pw, cd, cw, t;
   Deck theDeck;
   cout << "Shuffling cards.\n";
   theDeck.shuffle();
   int size = getHandSize();
   cout << "\nDealing cards.\n\n";
   for (int i = 0; i < size * 2; i++)
      if (i % 2 == 0) cd.push(theDeck.dealCard());
      else pd.push(theDeck.dealCard());
   bool play = askUser("begin playing");
   while (play) {
      playRound(pd, pw, cd, cw, t);
      if (cd.empty() && !cw.empty()) {
         cout << "Moving computer's win pile to draw pile.\n";
         movePile(cw, cd);
      }
      if (pd.empty() && !pw.empty()) {
         cout << "Moving your win pile to draw pile.\n";
         movePile(pw, pd);
      }
      play = !pd.empty() && !cd.empty() && askUser("continue");
   }
   report(pd.size() + pw.size(), cd.size() + cw.size(), t.size());
}
// Post: returns 1..26
int getHandSize() {
   int n;
   cout << "How many cards in each hand (not more than 26)? ";
   for (cin >> n; n < 1 or n > 26; cin >> n)
      cout << (n < 1 ? "Please enter a number greater than zero: " : "Thats too many cards. Please enter a number less than 27: ");
   return n;
}
// Post: true if they said y
bool askUser(string what) {
   char c = 'n';
   cout << "Do you want to " << what << " (y/n)? ";
   cin >> c;
   cout << endl;
   return c == 'y' || c == 'Y';
}
// Pre: both draw piles have a card
void playRound(Stack &pd, Stack &pw, Stack &cd, Stack &cw, Stack &t) {
   Card p, c;
   if (pd.top(p) == underflow || cd.top(c) == underflow) { cout << "Error: empty pile\n"; return; }
   cout << "Your card is a "; p.write_card();
   cout << "\nThe computer's card is a "; c.write_card();
   if (p.get_value() > c.get_value()) { pw.push(p); pw.push(c); cout << "\nYou win this round.\n\n"; }
   if (p.get_value() < c.get_value()) { cw.push(c); cw.push(p); cout << "\nComputer wins this round.\n\n"; }
   if (p.get_value() == c.get_value()) { t.push(c); t.push(p); cout << "\nThis round is a tie.\n\n"; }
   pd.pop();
   cd.pop();
}
void movePile(Stack &win, Stack &draw) {
   Card c;
   while (win.top(c) == success) {
      draw.push(c); win.pop();
      cout << "Moving "; c.write_card(); cout << endl;
   }
}
void report(int p, int c, int t) {
   cout << "You have " << p << " cards.\nThe computer has " << c << " cards.\nThere are " << t << " cards in the tie pile.\n";
   if (p == c) cout << "It's a tie!\n";
   else if (p > c) cout << "You win!\n";
   else cout << "The computer wins!\n";
}
