// Student / Assignment 2 / War (extra: you can play more than once)
#include "card.h"
#include "stack.h"

void banner() {
   cout << "*******************************\n"
           "*        W   A   R   !        *\n"
           "*******************************\n";
}

char ask(const char* text) {
   char ch = 'n';
   cout << text;
   cin >> ch;
   return ch;
}

void moveCards(Stack& source, Stack& dest) {
   while (!source.empty()) {
      Card temp;
      source.top(temp);
      source.pop();
      dest.push(temp);
      cout << "* Moved ";
      temp.write_card();
      cout << endl;
   }
}

void oneGame() {
   Deck theDeck;
   Stack playerDraw, playerWin, compDraw, compWin, tiePile;
   theDeck.shuffle();
   int size;
   do {
      cout << "Choose a hand size between 1 and 26: ";
      cin >> size;
   } while (size < 1 || size > 26);
   while (playerDraw.size() < size) {
      compDraw.push(theDeck.dealCard());
      playerDraw.push(theDeck.dealCard());
   }
   int round = 0;
   while (!playerDraw.empty() && !compDraw.empty() && ask("Flip a card? (y/n): ") == 'y') {
      Card p, c;
      playerDraw.top(p); playerDraw.pop();
      compDraw.top(c); compDraw.pop();
      cout << "\n********** ROUND " << ++round << " **********\n";
      cout << "You drew:      "; p.write_card();
      cout << "\nComputer drew: "; c.write_card();
      if (p.get_value() > c.get_value()) {
         cout << "\n*** YOU WIN THE ROUND ***\n"; playerWin.push(p); playerWin.push(c);
      } else if (p.get_value() < c.get_value()) {
         cout << "\n*** YOU LOSE THE ROUND ***\n"; compWin.push(c); compWin.push(p);
      } else {
         cout << "\n*** TIE ***\n"; tiePile.push(p); tiePile.push(c);
      }
      if (compDraw.empty() && compWin.size()) { cout << "Refilling computer's draw pile\n"; moveCards(compWin, compDraw); }
      if (playerDraw.empty() && playerWin.size()) { cout << "Refilling your draw pile\n"; moveCards(playerWin, playerDraw); }
   }
   int you = playerDraw.size() + playerWin.size();
   int comp = compDraw.size() + compWin.size();
   cout << "\n********** GAME OVER **********\nRounds played....." << round << "\nYour cards........" << you
        << "\nComputer cards...." << comp << "\nTied cards........" << tiePile.size() << endl;
   if (you == comp) cout << "IT'S A DRAW!\n";
   else cout << (you > comp ? "YOU WIN THE WAR!\n" : "YOU LOSE THE WAR!\n");
}

int main() {
   banner();
   do oneGame(); while (ask("Would you like to play a new game? (y/n): ") == 'y');
   cout << "Thanks for playing!\n";
}
