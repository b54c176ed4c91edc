// war.cc
// A. Student
// Purpose: practice with stacks by playing War
#include "stack.h"
#include "card.h"

// Pre: drawPile is empty
// Post: winPile is turned over onto drawPile
void winToDraw(Stack &winPile, Stack &drawPile)
{
   Card current;
   while (!winPile.empty())
   {
      cout << "Moving ";
      current.write_card();
      cout << endl;
      winPile.top(current);
      drawPile.push(current);
      winPile.pop();
   }
}

int main()
{
   Deck deck;
   Stack d[2], w[2], tiePile;
   const int USER = 0, COMP = 1;
   int total[2];
   int n;
   char c;
   cout << "Shuffling cards." << endl;
   deck.shuffle();
   cout << "How many cards in each hand (not more than 26)? ";
   cin >> n;
   while (n > 26 || n < 1)
   {
      cout << (n > 26 ? "That's too many cards.  Please enter a number less than 27: " : "Please enter a number greater than zero: ");
      cin >> n;
   }
   cout << "Dealing cards." << endl;
   for (int i = 0; i < n; i++)
   {
      d[COMP].push(deck.dealCard());
      d[USER].push(deck.dealCard());
   }
   cout << "Do you want to begin playing (y/n)? ";
   cin >> c;
   bool finished = c != 'y';
   while (!finished)
   {
      Card mine, its;
      d[USER].top(mine); d[USER].pop();
      d[COMP].top(its); d[COMP].pop();
      cout << "Your card is a "; mine.write_card(); cout << endl;
      cout << "The computer's card is a "; its.write_card(); cout << endl;
      if (mine.get_value() > its.get_value()) { w[USER].push(mine); w[USER].push(its); cout << "You win this round." << endl; }
      else if (mine.get_value() < its.get_value()) { w[COMP].push(its); w[COMP].push(mine); cout << "Computer wins this round" << endl; }
      else { tiePile.push(mine); tiePile.push(its); cout << "This round is a tie." << endl; }
      for (int p = COMP; p >= USER; p--)
      {
         if (d[p].empty() && w[p].empty())
            finished = true;
         else if (d[p].empty())
         {
            cout << "Moving " << (p == USER ? "your" : "computer's") << " win pile to draw pile." << endl;
            winToDraw(w[p], d[p]);
         }
      }
      if (!finished)
      {
         cout << "Do you want to continue (y/n)? ";
         cin >> c;
         finished = c != 'y';
      }
   }
   for (int p = 0; p < 2; p++) total[p] = d[p].size() + w[p].size();
   cout << "You have " << total[USER] << " cards." << endl;
   cout << "The computer has " << total[COMP] << " cards." << endl;
   cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
   if (total[USER] > total[COMP]) cout << "You win!" << endl;
   else if (total[USER] < total[COMP]) cout << "The computer wins." << endl;
   else cout << "It's a tie." << endl;
}
