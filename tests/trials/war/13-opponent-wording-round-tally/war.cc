// A. Student / war.cc / keeps track of how many rounds each side won
#include "stack.h"

Card grab(Stack &s)
{
   Card c;
   s.top(c);
   s.pop();
   return c;
}

void newDrawPile(Stack &d, Stack &w)
{
   while (w.size() != 0)
   {
      Card c = grab(w);
      d.push(c);
      cout << " * ";
      c.write_card();
      cout << endl;
   }
}

int main()
{
   Deck deck;
   Stack hand, loot, oppHand, oppLoot, discard;
   int won = 0, lost = 0, even = 0, n;
   char more;
   deck.shuffle();
   cout << "Choose a starting hand size between 1 and 26: ";
   cin >> n;
   while (n < 1 || 26 < n)
   {
      cout << "ERROR - choose a starting hand size between 1 and 26: ";
      cin >> n;
   }
   for (int j = 0; j != n; j++)
   {
      oppHand.push(deck.dealCard());
      hand.push(deck.dealCard());
   }
   cout << "Ready for battle? (y/n) ";
   cin >> more;
   while (more == 'y')
   {
      Card theirs = grab(oppHand);
      Card ours = grab(hand);
      cout << endl << "Your opponent shows ";
      theirs.write_card();
      cout << endl << "You show ";
      ours.write_card();
      cout << endl;
      if (ours.get_value() > theirs.get_value())
      {
         won++;
         loot.push(ours);
         loot.push(theirs);
         cout << "This round goes to you." << endl;
      }
      else if (ours.get_value() < theirs.get_value())
      {
         lost++;
         oppLoot.push(theirs);
         oppLoot.push(ours);
         cout << "This round goes to your opponent." << endl;
      }
      else
      {
         even++;
         discard.push(ours);
         discard.push(theirs);
         cout << "Stalemate! The cards are removed from play." << endl;
      }
      if (oppHand.empty() && !oppLoot.empty())
      {
         cout << "Your opponent's win pile is being turned over..." << endl;
         newDrawPile(oppHand, oppLoot);
      }
      if (hand.empty() && !loot.empty())
      {
         cout << "Your win pile is being turned over..." << endl;
         newDrawPile(hand, loot);
      }
      more = 'n';
      if (!hand.empty() && !oppHand.empty())
      {
         cout << "Another battle? (y/n) ";
         cin >> more;
      }
   }
   int a = hand.size() + loot.size(), b = oppHand.size() + oppLoot.size();
   cout << endl << "Rounds won: " << won << ", lost: " << lost << ", tied: " << even << endl;
   cout << "You hold " << a << " cards." << endl;
   cout << "Your opponent holds " << b << " cards." << endl;
   cout << discard.size() << " cards were removed by ties." << endl;
   if (a > b) cout << "Victory is yours!" << endl;
   else if (a < b) cout << "Your opponent wins the game." << endl;
   else cout << "The game is a stalemate." << endl;
   return 0;
}
