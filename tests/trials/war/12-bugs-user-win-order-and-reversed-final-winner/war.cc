/* Assignment 2
   A. Student */
#include "card.h"
#include "stack.h"

void award(Stack &pile, Card comp, Card user)
{
   pile.push(comp);
   pile.push(user);
}

void refresh(Stack &win, Stack &draw)
{
   while (!win.empty())
   {
      Card temp;
      win.top(temp);
      draw.push(temp);
      win.pop();
      cout << "Moving ";
      temp.write_card();
      cout << "\n";
   }
}

void announce(int comp, int user, int tie)
{
   cout << "You have " << user << " cards.\n";
   cout << "The computer has " << comp << " cards.\n";
   cout << "There are " << tie << " cards in the tie pile.\n";
   if (comp > user) cout << "You win!\n";
   else if (comp < user) cout << "Computer wins!\n";
   else cout << "It's a tie!\n";
}

int main()
{
   Stack cDraw, cWin, uDraw, uWin, tie;
   Deck deck;
   int n;
   char ans;
   cout << "Shuffling cards.\n";
   deck.shuffle();
   do
   {
      cout << "How many cards in each hand (not more than 26)? ";
      cin >> n;
      if (n > 26) cout << "That's too many cards.\n";
      if (n < 1) cout << "You need at least one card.\n";
   } while (n > 26 || n < 1);
   cout << "Dealing cards.\n";
   for (int i = 0; i < n; i++)
   {
      cDraw.push(deck.dealCard());
      uDraw.push(deck.dealCard());
   }
   cout << "Do you want to begin playing (y/n)? ";
   cin >> ans;
   bool done = ans != 'y';
   while (!done)
   {
      Card c, u;
      cDraw.top(c); cDraw.pop();
      uDraw.top(u); uDraw.pop();
      cout << "Your card is a "; u.write_card();
      cout << "\nThe computer's card is a "; c.write_card();
      if (c.get_value() > u.get_value()) { award(cWin, c, u); cout << "\nComputer wins this round\n"; }
      else if (c.get_value() < u.get_value()) { award(uWin, c, u); cout << "\nYou win this round.\n"; }
      else { award(tie, c, u); cout << "\nThis round is a tie.\n"; }
      if (cDraw.empty()) { cout << "Moving computer's win pile to draw pile.\n"; refresh(cWin, cDraw); }
      if (uDraw.empty()) { cout << "Moving your win pile to draw pile.\n"; refresh(uWin, uDraw); }
      done = cDraw.empty() || uDraw.empty();
      if (!done)
      {
         cout << "Do you want to continue (y/n)? ";
         cin >> ans;
         done = ans != 'y';
      }
   }
   announce(cDraw.size() + cWin.size(), uDraw.size() + uWin.size(), tie.size());
   return 0;
}
