//Student
//war game for data structures
#include "stack.h"
#include "card.h"

void swapPiles(Stack &w, Stack &d){
   Card k;
   while(!w.empty()){
      w.top(k); d.push(k); w.pop();
      cout << "transfering "; k.write_card(); cout << " to draw pile\n";
   }
}

int main(){
   Deck dk;
   Stack pDraw, pWon, cDraw, cWon, tiez;
   Card p, c;
   int handsize;
   char keepgoing = 'n';
   dk.shuffle();
   cout << "WAR\n===\nEnter hand size -> ";
   cin >> handsize;
   while(handsize > 26 || handsize < 1){
      cout << "Thats not vaild. Enter hand size -> ";
      cin >> handsize;
   }
   for(int z = 0; z < handsize; z++){
      cDraw.push(dk.dealCard());
      pDraw.push(dk.dealCard());
   }
   cout << "Begin? y/n -> ";
   cin >> keepgoing;
   bool cardsLeft = true;
   while(keepgoing == 'y' && cardsLeft){
      pDraw.top(p); pDraw.pop();
      cDraw.top(c); cDraw.pop();
      cout << "Users card = "; p.write_card();
      cout << "\nComputers card = "; c.write_card();
      if(p.get_value() > c.get_value()){
         cout << "\nUser gets the cards\n";
         pWon.push(p); pWon.push(c);
      }
      else if(p.get_value() < c.get_value()){
         cout << "\nComputer gets the cards\n";
         cWon.push(c); cWon.push(p);
      }
      else{
         cout << "\nTie, no one gets the cards\n";
         tiez.push(p); tiez.push(c);
      }
      if(cDraw.empty()) swapPiles(cWon, cDraw);
      if(pDraw.empty()) swapPiles(pWon, pDraw);
      //stop when out of cards
      if(cDraw.empty() && pDraw.empty()) cardsLeft = false;
      else{
         cout << "Keep going? y/n -> ";
         keepgoing = 'n';
         cin >> keepgoing;
      }
   }
   int ps = pDraw.size() + pWon.size(), cs = cDraw.size() + cWon.size();
   cout << "User = " << ps << "\nComputer = " << cs << "\nTie pile = " << tiez.size() << "\n";
   if(ps > cs) cout << "User is the winer\n";
   else if(cs > ps) cout << "Computer is the winer\n";
   else cout << "Its a tie\n";
}
