/*************************************
 * war.cc      A. Student
 * CSCI 132    Assignment 2
 * War written as a class
 *************************************/
#include "stack.h"
#include "card.h"
#include <cctype>

class War {
public:
   void setup();
   void round();
   void report();
   int user() { return uDraw.size() + uWin.size(); }
   int comp() { return cDraw.size() + cWin.size(); }
private:
   void refill(Stack &d, Stack &w, const char *who);
   Deck deck;
   Stack uDraw, uWin, cDraw, cWin, tie;
};

void War::setup()
// Post: both hands are dealt
{
   int n;
   deck.shuffle();
   cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
   for (cin >> n; n < 1 || n > 26; cin >> n)
      cout << "Invalid number. Please enter a number from 1 to 26: ";
   cout << "\nDealing cards.\n";
   while (n--) {
      cDraw.push(deck.dealCard());
      uDraw.push(deck.dealCard());
   }
}

void War::refill(Stack &d, Stack &w, const char *who)
{
   if (d.empty() && !w.empty()) {
      cout << "Moving " << who << " win pile to draw pile (" << w.size() << " cards).\n";
      do {
         Card x;
         w.top(x);
         d.push(x);
         cout << "Moving "; x.write_value(); cout << " of "; x.write_suit(); cout << '\n';
         w.pop();
      } while (!w.empty());
   }
}

void War::round()
// Pre: both players have a card
{
   Card u, c;
   uDraw.top(u); cDraw.top(c);
   cout << "\nYour card is a "; u.write_card();
   cout << "\nThe computer's card is a "; c.write_card();
   if (u.get_value() < c.get_value()) {
      cWin.push(c); cWin.push(u);
      cout << "\nComputer wins this round\n";
   } else if (u.get_value() > c.get_value()) {
      uWin.push(u); uWin.push(c);
      cout << "\nYou win this round.\n";
   } else {
      tie.push(u); tie.push(c);
      cout << "\nThis round is a tie.\n";
   }
   uDraw.pop(); cDraw.pop();
   cout << "You have " << user() << " cards. The computer has " << comp() << " cards.\n";
   refill(cDraw, cWin, "computer's");
   refill(uDraw, uWin, "your");
}

void War::report()
{
   cout << "\nGAME OVER\nYou have " << user() << " cards.\nThe computer has " << comp()
        << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
   if (user() > comp()) cout << "You win!\n";
   else if (user() < comp()) cout << "The computer wins!\n";
   else cout << "Tie game!\n";
}

int main()
{
   War game;
   char key;
   game.setup();
   cout << "\nDo you want to begin playing (y/n)? ";
   cin >> key;
   while (tolower(key) == 'y') {
      game.round();
      key = 'n';
      if (game.user() && game.comp()) {
         cout << "\nDo you want to continue (y/n)? ";
         cin >> key;
      }
   }
   game.report();
}
