/* war.cc
 * Student, CSCI 132 section 01, February 13 2014, Assignment 2
 * Plays a simplified game of War between the user and the computer.
 */
#include "stack.h"
#include "card.h"

const int MAX_HAND = 26;

int get_hand_size()
// Pre: none.  Post: returns a number from 1 to MAX_HAND.
{
   int size;
   cout << "How many cards in each hand (not more than 26)? ";
   cin >> size;
   while (size < 1 || size > MAX_HAND) {
      if (size < 1) cout << "Please enter a number greater than zero: ";
      else cout << "That's too many cards.  Please enter a number less than 27: ";
      cin >> size;
   }
   return size;
}

bool ask(const char *what)
// Pre: none.  Post: returns true if the user typed y.
{
   char reply = 'n';
   cout << "Do you want to " << what << " (y/n)? ";
   cin >> reply;
   cout << endl;
   return reply == 'y' || reply == 'Y';
}

void turn_over(Stack &win, Stack &draw, const char *owner)
// Pre: none.  Post: an empty draw pile is refilled from the win pile.
{
   if (!draw.empty() || win.empty()) return;
   cout << "Moving " << owner << " win pile to draw pile." << endl;
   Card item;
   while (win.top(item) == success) {
      cout << "Moving ";
      item.write_card();
      cout << endl;
      if (draw.push(item) == overflow) cout << "Error: pile is full." << endl;
      win.pop();
   }
}

int main()
{
   Deck deck;
   Stack user_draw, user_win, comp_draw, comp_win, ties;
   cout << "Shuffling cards." << endl;
   deck.shuffle();
   int size = get_hand_size();
   cout << "\nDealing cards.\n\n";
   for (int i = 0; i < size; i++) {
      comp_draw.push(deck.dealCard());
      user_draw.push(deck.dealCard());
   }
   bool playing = ask("begin playing");
   while (playing) {
      Card user, comp;
      user_draw.top(user);
      user_draw.pop();
      comp_draw.top(comp);
      comp_draw.pop();
      cout << "Your card is a ";
      user.write_card();
      cout << "\nThe computer's card is a ";
      comp.write_card();
      if (user.get_value() > comp.get_value()) {
         cout << "\nYou win this round.\n\n";
         user_win.push(user);
         user_win.push(comp);
      } else if (user.get_value() < comp.get_value()) {
         cout << "\nComputer wins this round\n\n";
         comp_win.push(comp);
         comp_win.push(user);
      } else {
         cout << "\nThis round is a tie. \n\n";
         ties.push(user);
         ties.push(comp);
      }
      bool comp_out = comp_draw.empty() && comp_win.empty();
      bool user_out = user_draw.empty() && user_win.empty();
      if (comp_out && user_out) cout << "Neither player has cards left." << endl;
      else if (comp_out) cout << "Computer has no cards left.  You win!" << endl;
      else if (user_out) cout << "You have no cards left.  Computer wins!" << endl;
      turn_over(comp_win, comp_draw, "computer's");
      turn_over(user_win, user_draw, "your");
      playing = !comp_out && !user_out && ask("continue");
   }
   int user_total = user_draw.size() + user_win.size();
   int comp_total = comp_draw.size() + comp_win.size();
   cout << "You have " << user_total << " cards.\nThe computer has " << comp_total
        << " cards.\nThere are " << ties.size() << " cards in the tie pile." << endl;
   if (user_total > comp_total) cout << "You win!" << endl;
   else if (user_total < comp_total) cout << "Computer wins!" << endl;
   else cout << "The game is a tie." << endl;
   return 0;
}
