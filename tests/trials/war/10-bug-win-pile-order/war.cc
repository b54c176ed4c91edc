// Name: Student
// Assignment 2: War
#include "stack.h"
// Post: both cards are on the pile
void award(Stack &pile, Card user, Card comp) { pile.push(user); pile.push(comp); }
// Post: draw pile is refilled if needed
void refill(Stack &draw, Stack &win, bool user) {
   if (draw.empty() && !win.empty()) {
      cout << "Moving " << (user ? "your" : "computer's") << " win pile to draw pile.\n";
      do { Card c; win.top(c); draw.push(c); win.pop(); cout << "Moving "; c.write_card(); cout << "\n"; } while (!win.empty());
   }
}
int main() {
   Stack ud, uw, cd, cw, tie; Deck deck; Card u, c; int cards; char reply;
   cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
   deck.shuffle(); cin >> cards;
   while (cards > 26 || cards <= 0) { cout << "Please enter a number from 1 to 26: "; cin >> cards; }
   cout << "\nDealing cards.\n\nDo you want to begin playing (y/n)? ";
   for (int i = 0; i < cards; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
   cin >> reply;
   bool playing = reply == 'y';
   while (playing) {
      ud.top(u); cd.top(c); ud.pop(); cd.pop();
      cout << "\nYour card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card();
      if (u.get_value() > c.get_value()) { cout << "\nYou win this round.\n\n"; award(uw, u, c); }
      else if (u.get_value() < c.get_value()) { cout << "\nComputer wins this round.\n\n"; award(cw, u, c); }
      else { cout << "\nThis round is a tie.\n\n"; award(tie, u, c); }
      refill(cd, cw, false); refill(ud, uw, true);
      playing = !ud.empty() && !cd.empty();
      if (playing) { cout << "Do you want to continue (y/n)? "; cin >> reply; playing = reply == 'y'; }
   }
   int me = ud.size() + uw.size(), it = cd.size() + cw.size();
   cout << "You have " << me << " cards.\nThe computer has " << it << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
   if (me > it) cout << "You win!\n"; else if (it > me) cout << "Computer wins!\n"; else cout << "It's a tie!\n";
}
