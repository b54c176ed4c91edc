// Program: war.cc    Author: Student    Section 02
#include "card.h"
#include "stack.h"
#include <cctype>

void printRules() {
   cout << "*************************************************\n"
           "*                 WELCOME TO WAR                *\n"
           "* If your card is higher, you win the round.    *\n"
           "* If it is lower, the computer wins the round.  *\n"
           "* In a tie, both cards go to the tie pile.      *\n"
           "* Aces are low: the Two of Clubs beats the      *\n"
           "* Ace of Spades! Kings are high.                *\n"
           "* When the computer has no cards left, you win! *\n"
           "* You may have up to 26 cards. Good luck!       *\n"
           "*************************************************\n\n";
}

// Keeps asking until it gets Y or N
bool askUser() {
   char c;
   cout << "Turn over a card? (Y/N) ";
   while (cin >> c) {
      if (toupper(c) == 'Y') return true;
      if (toupper(c) == 'N') return false;
      cout << "Just Y or N please: ";
   }
   return false;
}

// Takes the top card off a pile and shows it after the caption
Card reveal(Stack &pile, const char caption[]) {
   Card c;
   if (pile.top(c) == underflow) cout << "ERROR - empty pile\n";
   pile.pop();
   cout << caption;
   c.write_card();
   cout << "\n";
   return c;
}

int main() {
   printRules();
   Deck theDeck;
   theDeck.shuffle();
   int howMany;
   do {
      cout << "Number of cards for each player: ";
      cin >> howMany;
      if (howMany < 1 || howMany > 26) cout << "*** INVALID ***\n";
   } while (howMany < 1 || howMany > 26);

   Stack myDraw, myWins, pcDraw, pcWins, tiePile;
   for (int k = howMany; k > 0; k--) {
      pcDraw.push(theDeck.dealCard());
      myDraw.push(theDeck.dealCard());
   }
   bool someoneOut = false;
   while (!someoneOut && askUser()) {
      Card pc = reveal(pcDraw, "COMPUTER: ");
      Card me = reveal(myDraw, "YOU:      ");
      if (me.get_value() < pc.get_value()) {
         cout << "*** Round goes to the computer ***\n";
         pcWins.push(pc); pcWins.push(me);
      } else if (me.get_value() > pc.get_value()) {
         cout << "*** Round goes to you ***\n";
         myWins.push(me); myWins.push(pc);
      } else {
         cout << "*** Tie ***\n";
         tiePile.push(pc); tiePile.push(me);
      }
      if (pcDraw.empty())
         while (!pcWins.empty()) pcDraw.push(reveal(pcWins, "   back into computer's draw pile: "));
      if (myDraw.empty())
         while (!myWins.empty()) myDraw.push(reveal(myWins, "   back into your draw pile: "));
      someoneOut = myDraw.empty() || pcDraw.empty();
   }
   int me = myDraw.size() + myWins.size(), pc = pcDraw.size() + pcWins.size();
   cout << "\n******** GAME OVER ********\nYour cards......" << me << "\nComputer cards.." << pc << "\nTie pile........" << tiePile.size() << "\n";
   cout << (me > pc ? "YOU ARE THE CHAMPION" : me < pc ? "THE COMPUTER IS THE CHAMPION" : "IT'S A TIE") << "\n";
   return 0;
}
