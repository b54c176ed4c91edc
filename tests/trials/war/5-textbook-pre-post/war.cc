/* war.cc
 * Name: Student      CSCI 132, section 01
 * Assignment 2       February 14, 2014
 * Purpose: plays a simplified game of War between the user and the computer.
 */
#include "stack.h"
#include "card.h"

const int MAX_HAND = 26;

int get_hand_size()
// Pre: none.  Post: returns a number from 1 to MAX_HAND typed by the user.
{
   int n = 0;
   cout << "How many cards in each hand (not more than 26)? ";
   while (cin >> n && (n < 1 || n > MAX_HAND)) {
      if (n < 1) cout << "Please enter a number greater than zero: ";
      else cout << "That's too many cards.  Please enter a number less than 27: ";
   }
   if (!cin) {
      cout << "That is not a number." << endl;
      exit(1);
   }
   return n;
}

bool user_agrees(const char *verb)
// Pre: none.  Post: returns true if the user answered y.
{
   char reply = 'n';
   cout << "Do you want to " << verb << " (y/n)? ";
   cin >> reply;
   cout << endl;
   return reply == 'y' || reply == 'Y';
}

void add_pair(Stack &pile, const Card &first, const Card &second)
// Pre: pile has room.  Post: both cards are on pile, second on top.
{
   if (pile.push(first) != success || pile.push(second) != success)
      cout << "Error: pile is full." << endl;
}

void turn_over(Stack &win, Stack &draw, const char *owner)
// Pre: none.  Post: if draw was empty it holds the cards of win, reversed.
{
   if (!draw.empty() || win.empty()) return;
   cout << "Moving " << owner << " win pile to draw pile." << endl;
   Card card;
   while (win.top(card) == success) {
      cout << "Moving ";
      card.write_card();
      cout << endl;
      draw.push(card);
      win.pop();
   }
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
   bool playing = user_agrees("begin playing");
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
         add_pair(user_win, user, comp);
      } else if (user.get_value() < comp.get_value()) {
         cout << "\nComputer wins this round\n\n";
         add_pair(comp_win, comp, user);
      } else {
         cout << "\nThis round is a tie.\n\n";
         add_pair(ties, comp, user);
      }
      turn_over(comp_win, comp_draw, "computer's");
      if (comp_draw.empty() && user_draw.size() + user_win.size() > 0)
         cout << "Computer has no cards left.  You win!" << endl;
      turn_over(user_win, user_draw, "your");
      if (user_draw.empty() && !comp_draw.empty())
         cout << "You have no cards left.  Computer wins!" << endl;
      playing = !user_draw.empty() && !comp_draw.empty() && user_agrees("continue");
   }
   int user_total = user_draw.size() + user_win.size();
   int comp_total = comp_draw.size() + comp_win.size();
   cout << "You have " << user_total << " cards." << endl;
   cout << "The computer has " << comp_total << " cards." << endl;
   cout << "There are " << ties.size() << " cards in the tie pile." << endl;
   if (user_total > comp_total) cout << "You win!" << endl;
   else if (user_total < comp_total) cout << "Computer wins!" << endl;
   else cout << "The game is a tie." << endl;
   return 0;
}
