// war.cc  -- A. Student -- CSCI 132
// Simple war. Shows the score after every round.
#include "stack.h"
#include "card.h"

Stack user_draw, user_win, comp_draw, comp_win, tie_pile;

int user_total() { return user_draw.size() + user_win.size(); }
int comp_total() { return comp_draw.size() + comp_win.size(); }

void play_round() {
   Card uc, cc;
   user_draw.top(uc);
   comp_draw.top(cc);
   cout << endl << "Your card is a ";
   uc.write_card();
   cout << endl << "The computer's card is a ";
   cc.write_card();
   cout << endl;
   if (cc.get_value() > uc.get_value()) {
      comp_win.push(cc);
      comp_win.push(uc);
      cout << "Computer wins this round" << endl;
   }
   else if (uc.get_value() > cc.get_value()) {
      user_win.push(uc);
      user_win.push(cc);
      cout << "You win this round." << endl;
   }
   else {
      tie_pile.push(uc);
      tie_pile.push(cc);
      cout << "This round is a tie." << endl;
   }
   user_draw.pop();
   comp_draw.pop();
   cout << "Score: You " << user_total() << ", Computer " << comp_total() << ", Ties " << tie_pile.size() << endl << endl;
}

void move_piles() {
   Card c;
   if (comp_draw.empty() && comp_total() != 0) {
      cout << "Moving computer's win pile to draw pile." << endl;
      while (!comp_win.empty()) {
         comp_win.top(c); comp_draw.push(c); comp_win.pop();
         cout << "Moving "; c.write_card(); cout << endl;
      }
   }
   if (user_draw.empty() && user_total() != 0) {
      cout << "Moving your win pile to draw pile." << endl;
      while (!user_win.empty()) {
         user_win.top(c); user_draw.push(c); user_win.pop();
         cout << "Moving "; c.write_card(); cout << endl;
      }
   }
}

int main() {
   Deck the_deck;
   int hand;
   char go;
   cout << "Shuffling cards." << endl;
   the_deck.shuffle();
   cout << "How many cards in each hand (not more than 26)? ";
   cin >> hand;
   while (!(hand >= 1 && hand <= 26)) {
      cout << "Please enter a number between 1 and 26: ";
      cin >> hand;
   }
   cout << "\nDealing cards.\n\n";
   for (int k = 0; k < hand; k++) {
      comp_draw.push(the_deck.dealCard());
      user_draw.push(the_deck.dealCard());
   }
   cout << "Do you want to begin playing (y/n)? ";
   cin >> go;
   while (go == 'y') {
      play_round();
      move_piles();
      if (user_total() == 0 || comp_total() == 0)
         go = 'n';
      else {
         cout << "Do you want to continue (y/n)? ";
         cin >> go;
      }
   }
   cout << "You have " << user_total() << " cards." << endl;
   cout << "The computer has " << comp_total() << " cards." << endl;
   cout << "There are " << tie_pile.size() << " cards in the tie pile." << endl;
   if (user_total() > comp_total()) cout << "You win!" << endl;
   else if (user_total() < comp_total()) cout << "Computer wins!" << endl;
   else cout << "Tie game!" << endl;
   return 0;
}
