/* war.cc
   Student, CSCI 132 section 1, February 13 2014, Assignment 2
   Plays a simplified game of War between the user and the computer. */
#include <iostream>
#include "stack.h"
#include "card.h"

int get_hand_size();
bool user_says_yes(const char *verb);
Card draw_card(Stack &pile);
void turn_over(Stack &win, Stack &draw, const char *owner);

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

   bool playing = user_says_yes("begin playing");
   while (playing) {
      Card user = draw_card(user_draw), comp = draw_card(comp_draw);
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
         cout << "\nThis round is a tie.\n\n";
         ties.push(user);
         ties.push(comp);
      }
      turn_over(comp_win, comp_draw, "computer's");
      turn_over(user_win, user_draw, "your");
      if (comp_draw.empty()) cout << "Computer has no cards left.\n";
      if (user_draw.empty()) cout << "You have no cards left.\n";
      playing = !comp_draw.empty() && !user_draw.empty() && user_says_yes("continue");
   }

   int user_total = user_draw.size() + user_win.size();
   int comp_total = comp_draw.size() + comp_win.size();
   cout << "You have " << user_total << " cards.\nThe computer has " << comp_total
        << " cards.\nThere are " << ties.size() << " cards in the tie pile.\n";
   if (user_total > comp_total) cout << "You win!\n";
   else if (user_total < comp_total) cout << "Computer wins!\n";
   else cout << "The game is a tie.\n";
   return 0;
}

int get_hand_size()
/* Pre: none.  Post: returns a number from 1 to 26. */
{
   int n;
   cout << "How many cards in each hand (not more than 26)? ";
   while (cin >> n && (n < 1 || n > 26)) {
      if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
      else cout << "Please enter a number greater than zero: ";
   }
   if (!cin) exit(1);
   return n;
}

bool user_says_yes(const char *verb)
/* Pre: none.  Post: true if the user typed y. */
{
   char c = 'n';
   cout << "Do you want to " << verb << " (y/n)? ";
   cin >> c;
   cout << endl;
   return c == 'y' || c == 'Y';
}

Card draw_card(Stack &pile)
/* Pre: pile is not empty.  Post: its top card is removed and returned. */
{
   Card c;
   if (pile.top(c) != success || pile.pop() != success) cout << "Error: empty pile\n";
   return c;
}

void turn_over(Stack &win, Stack &draw, const char *owner)
/* Pre: none.  Post: if draw was empty it holds win, reversed. */
{
   if (!draw.empty() || win.empty()) return;
   cout << "Moving " << owner << " win pile to draw pile.\n";
   while (!win.empty()) {
      Card c = draw_card(win);
      cout << "Moving ";
      c.write_card();
      cout << endl;
      draw.push(c);
   }
}
