// Homework 2 - game of War
// The win pile is returned in the moment when a card is needed.
#include <iostream>
#include "stack.h"
#include "card.h"

Card nextCard(Stack& draw, Stack& gain, bool human)
{
   Card card;
   if (draw.empty())
   {
      std::cout << "Moving the win pile of the " << (human ? "player" : "computer") << " to the draw pile.\n";
      for (int k = gain.size(); k > 0; k--)
      {
         gain.top(card); gain.pop(); draw.push(card);
         std::cout << "Moving : "; card.write_card(); std::cout << '\n';
      }
   }
   draw.top(card);
   draw.pop();
   return card;
}

int main()
{
   Deck pack;
   Stack drawP, gainP, drawC, gainC, equal;
   int nb;
   std::cout << "Mixing the cards.\n";
   pack.shuffle();
   std::cout << "How many cards by hand (26 maximum) ? ";
   while (std::cin >> nb && !(1 <= nb && nb <= 26))
      std::cout << "It is not possible. Choose between 1 and 26 : ";
   std::cout << "Distribution of the cards.\n";
   for (int i = 0; i < nb; i++) { drawC.push(pack.dealCard()); drawP.push(pack.dealCard()); }
   int totP = nb, totC = nb;
   char rep;
   do
   {
      std::cout << "\nDo you want to play the next turn (y/n) ? ";
      std::cin >> rep;
      if (rep == 'y')
      {
         Card c = nextCard(drawC, gainC, false);
         Card p = nextCard(drawP, gainP, true);
         std::cout << "Your card is : "; p.write_card();
         std::cout << "\nThe card of the computer is : "; c.write_card();
         if (p.get_value() > c.get_value()) { gainP.push(p); gainP.push(c); std::cout << "\nYou win this turn !\n"; }
         else if (p.get_value() < c.get_value()) { gainC.push(c); gainC.push(p); std::cout << "\nThe computer win this turn !\n"; }
         else { equal.push(p); equal.push(c); std::cout << "\nEquality, it is a tie !\n"; }
         totP = drawP.size() + gainP.size();
         totC = drawC.size() + gainC.size();
      }
   } while (rep == 'y' && totP != 0 && totC != 0);
   std::cout << "You have " << totP << " cards.\nThe computer has " << totC << " cards.\n";
   std::cout << "It remains " << equal.size() << " cards in the tie pile.\n";
   if (totP > totC) std::cout << "You have won !\n";
   else if (totP < totC) std::cout << "The computer has won !\n";
   else std::cout << "Nobody has won, it is a tie !\n";
}
