// war.cc (A. Student)
// Plays war and says where each card gets put.
#include <iostream>
#include <string>
#include "stack.h"
#include "card.h"
using namespace std;

// Pre: pile is not full. Post: c is on the pile and the user has been told
void place(Card c, Stack &pile, string pileName)
{
   pile.push(c);
   cout << "  ";
   c.write_card();
   cout << " goes to " << pileName << endl;
}

// Pre: none. Post: draw has cards unless the player has none at all
void replenish(Stack &draw, Stack &win, string whose)
{
   if (draw.empty() and not win.empty())
   {
      cout << "Moving " << whose << " win pile to draw pile." << endl;
      Card next;
      while (not win.empty())
      {
         win.top(next);
         cout << "Moving ";
         next.write_card();
         cout << endl;
         win.pop();
         draw.push(next);
      }
   }
}

int main()
{
   Stack drawU, winU, drawC, winC, tieP;
   Deck deck;
   cout << "Shuffling cards." << endl;
   deck.shuffle();
   cout << "How many cards in each hand (not more than 26)? ";
   int perHand;
   cin >> perHand;
   while (perHand < 1 or perHand > 26)
   {
      if (perHand > 26) cout << "That's too many cards.  ";
      cout << "Please enter a number from 1 to 26: ";
      cin >> perHand;
   }
   cout << "Dealing cards." << endl;
   for (int dealt = 0; dealt < perHand; dealt++)
   {
      drawC.push(deck.dealCard());
      drawU.push(deck.dealCard());
   }
   string prompt = "Do you want to begin playing (y/n)? ";
   bool quit = false;
   while (not quit and not drawU.empty() and not drawC.empty())
   {
      char key = 'n';
      cout << endl << prompt;
      cin >> key;
      prompt = "Do you want to continue (y/n)? ";
      quit = key != 'y';
      if (quit) continue;

      Card cu, cc;
      drawU.top(cu); drawC.top(cc);
      drawU.pop(); drawC.pop();
      cout << "Your card is a "; cu.write_card(); cout << endl;
      cout << "The computer's card is a "; cc.write_card(); cout << endl;
      if (cu.get_value() > cc.get_value())
      {
         cout << "You win this round." << endl;
         place(cu, winU, "your win pile");
         place(cc, winU, "your win pile");
      }
      else if (cu.get_value() < cc.get_value())
      {
         cout << "Computer wins this round." << endl;
         place(cc, winC, "the computer's win pile");
         place(cu, winC, "the computer's win pile");
      }
      else
      {
         cout << "This round is a tie." << endl;
         place(cc, tieP, "the tie pile");
         place(cu, tieP, "the tie pile");
      }
      replenish(drawC, winC, "computer's");
      replenish(drawU, winU, "your");
   }
   int u = drawU.size() + winU.size();
   int c = drawC.size() + winC.size();
   cout << "You have " << u << " cards." << endl;
   cout << "The computer has " << c << " cards." << endl;
   cout << "There are " << tieP.size() << " cards in the tie pile." << endl;
   if (u > c) cout << "You win!" << endl;
   else if (u < c) cout << "Computer wins!" << endl;
   else cout << "It's a draw!" << endl;
}
