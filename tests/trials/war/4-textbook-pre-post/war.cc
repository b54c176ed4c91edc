/* war.cc
 * Name: Student    CSCI 132, section 01    Assignment 2    Feb 14, 2014
 * Plays a simplified game of War between the user and the computer.
 */
#include "stack.h"
#include "card.h"

// Pre: none.  Post: returns a hand size from 1 to 26.
int get_hand_size()
{
   int n = 0;
   cout << "How many cards in each hand (not more than 26)? ";
   while (cin >> n && (n < 1 || n > 26)) {
      if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
      else cout << "Please enter a number greater than zero: ";
   }
   if (!cin) exit(1);
   return n;
}

// Pre: draw is empty.  Post: win has been turned over onto draw.
void turn_over(Stack &win, Stack &draw)
{
   Card c;
   while (win.top(c) == success) {
      cout << "Moving ";
      c.write_card();
      cout << endl;
      if (draw.push(c) == overflow) cout << "Error: pile is full" << endl;
      win.pop();
   }
}

// Pre: none.  Post: returns true if the user answered y.
bool user_wants_to(const char action[])
{
   char reply = 'n';
   cout << "Do you want to " << action << " (y/n)? ";
   cin >> reply;
   cout << endl;
   return reply == 'y';
}

int main()
{
   Deck deck;
   Stack user_draw, user_win, comp_draw, comp_win, ties;
   cout << "Shuffling cards." << endl;
   deck.shuffle();
   int hand = get_hand_size();
   cout << "\nDealing cards.\n\n";
   for (int i = 0; i < hand; i++) {
      comp_draw.push(deck.dealCard());
      user_draw.push(deck.dealCard());
   }
   bool playing = user_wants_to("begin playing");
   while (playing) {
      Card u, c;
      user_draw.top(u); user_draw.pop();
      comp_draw.top(c); comp_draw.pop();
      cout << "Your card is a "; u.write_card();
      cout << "\nThe computer's card is a "; c.write_card();
      if (u.get_value() > c.get_value()) {
         cout << "\nYou win this round.\n\n";
         user_win.push(u); user_win.push(c);
      } else if (u.get_value() < c.get_value()) {
         cout << "\nComputer wins this round\n\n";
         comp_win.push(c); comp_win.push(u);
      } else {
         cout << "\nThis round is a tie. \n\n";
         ties.push(u); ties.push(c);
      }
      if (comp_draw.empty()) {
         if (comp_win.empty()) {
            cout << "Computer has no cards left." << endl;
            playing = false;
         } else {
            cout << "Moving computer's win pile to draw pile." << endl;
            turn_over(comp_win, comp_draw);
         }
      }
      if (user_draw.empty()) {
         if (user_win.empty()) {
            cout << "You have no cards left." << endl;
            playing = false;
         } else {
            cout << "Moving your win pile to draw pile." << endl;
            turn_over(user_win, user_draw);
         }
      }
      if (playing) playing = user_wants_to("continue");
   }
   int mine = user_draw.size() + user_win.size(), its = comp_draw.size() + comp_win.size();
   cout << "You have " << mine << " cards.\nThe computer has " << its << " cards.\n"
        << "There are " << ties.size() << " cards in the tie pile.\n";
   if (mine > its) cout << "You win!\n";
   else if (its > mine) cout << "The computer wins!\n";
   else cout << "The game is a tie.\n";
}
