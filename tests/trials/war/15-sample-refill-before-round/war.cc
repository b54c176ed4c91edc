// Assignment 2: piles get turned over right when a card is needed
#include "stack.h"
#include "card.h"
#include <string>

Card nextCard(Stack &draw, Stack &win, string who);

int main() {
   Stack userD, userW, compD, compW, tieS;
   Deck cards;
   int amount = 0;
   char resp;
   cout << "Shuffling cards.\n";
   cards.shuffle();
   cout << "How many cards in each hand (not more than 26)? ";
   cin >> amount;
   while (amount <= 0 or amount > 26) {
      if (amount <= 0) cout << "Please enter a number greater than zero: ";
      else cout << "That's too many cards. Please enter a number less than 27: ";
      cin >> amount;
   }
   cout << "\nDealing cards.\n\n";
   for (int j = amount; j > 0; j--) { compD.push(cards.dealCard()); userD.push(cards.dealCard()); }
   int u = amount, c = amount;
   cout << "Do you want to begin playing (y/n)? ";
   cin >> resp;
   while (resp == 'y' and u > 0 and c > 0) {
      Card cc = nextCard(compD, compW, "computer's");
      Card uc = nextCard(userD, userW, "your");
      cout << "\nYour card is a "; uc.write_card();
      cout << "\nThe computer's card is a "; cc.write_card();
      if (cc.get_value() > uc.get_value()) {
         compW.push(cc); compW.push(uc);
         cout << "\nComputer wins this round\n\n";
      } else if (cc.get_value() < uc.get_value()) {
         userW.push(uc); userW.push(cc);
         cout << "\nYou win this round.\n\n";
      } else {
         tieS.push(cc); tieS.push(uc);
         cout << "\nThis round is a tie.\n\n";
      }
      u = userD.size() + userW.size();
      c = compD.size() + compW.size();
      if (u > 0 and c > 0) { cout << "Do you want to continue (y/n)? "; cin >> resp; }
   }
   if (c == 0) cout << "Computer has no cards left.\n";
   if (u == 0) cout << "You have no cards left.\n";
   cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tieS.size() << " cards in the tie pile.\n";
   if (u > c) cout << "You win!\n"; else if (c > u) cout << "The computer wins!\n"; else cout << "You tied!\n";
}

Card nextCard(Stack &draw, Stack &win, string who) {
   Card k;
   if (draw.empty()) {
      cout << "Moving " << who << " win pile to draw pile.\n";
      while (win.top(k) != underflow) { win.pop(); draw.push(k); cout << "Moving "; k.write_card(); cout << "\n"; }
   }
   draw.top(k);
   draw.pop();
   return k;
}
