// The computer talks to you like a friend. By Student.
#include <string>
#include "card.h"
#include "stack.h"

Card takeFrom(Stack &pile) { Card c; pile.top(c); pile.pop(); return c; }
void say(string before, Card c, string after) { cout << before; c.write_card(); cout << after; }
void put(Stack &pile, Card first, Card second) { pile.push(first); pile.push(second); }

int main()
{
   Stack yours, yourWins, mine, myWins, nobodys;
   Deck deck;
   deck.shuffle();
   cout << "Hi there! I'm the computer and I love War. I already shuffled.\nHow many cards should we each get? ";
   int howMany;
   cin >> howMany;
   while (howMany < 1 || howMany > 26)
   {
      cout << "Hmm, I can't deal " << howMany << ". Anything from 1 to 26 works for me: ";
      cin >> howMany;
   }
   for (int i = 0; i < howMany; i++)
   {
      mine.push(deck.dealCard());
      yours.push(deck.dealCard());
   }
   string reply;
   cout << "Ready when you are! (y/n) ";
   while (!mine.empty() && !yours.empty() && cin >> reply && reply[0] == 'y')
   {
      Card y = takeFrom(yours), m = takeFrom(mine);
      say("\nYou turned up the ", y, " ");
      say("and I turned up the ", m, ".\n");
      if (y.get_value() > m.get_value()) { cout << "Aw, you got me.\n"; put(yourWins, y, m); }
      else if (y.get_value() < m.get_value()) { cout << "Ha! I win that one.\n"; put(myWins, m, y); }
      else { cout << "Jinx, we tied!\n"; put(nobodys, m, y); }
      if (mine.empty())
         while (!myWins.empty()) { Card c = takeFrom(myWins); mine.push(c); say("I'm putting my ", c, " back in my draw pile.\n"); }
      if (yours.empty())
         while (!yourWins.empty()) { Card c = takeFrom(yourWins); yours.push(c); say("I'm putting your ", c, " back in your draw pile.\n"); }
      if (!mine.empty() && !yours.empty()) cout << "One more? (y/n) ";
   }
   int you = yours.size() + yourWins.size(), me = mine.size() + myWins.size();
   cout << "\nLet's count. You've got " << you << " and I've got " << me << ". We lost " << nobodys.size() << " to ties.\n";
   if (you > me) cout << "You beat me! Good game.\n";
   else if (me > you) cout << "I win! Better luck next time.\n";
   else cout << "We're even. Call it a draw!\n";
}
