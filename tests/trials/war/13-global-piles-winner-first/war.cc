//Name: A. Student
//Assignment 2: War
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;

Stack playerDraw, playerWin, computerDraw, computerWin, tiePile;
Deck theDeck;

void deal(){
   int amount;
   cout << "How many cards in each hand (no more than 26)? ";
   cin >> amount;
   while(amount > 26 || amount <= 0){
      if(amount > 26){ cout << "That's too many cards! Please enter a number less than 27: "; }
      else{ cout << "Please enter a number greater than 0: "; }
      cin >> amount;
   }
   cout << "\nDealing cards.\n" << endl;
   for(int i = 0; i < amount; i++){
      computerDraw.push(theDeck.dealCard());
      playerDraw.push(theDeck.dealCard());
   }
}

void battle(){
   Card pc, cc;
   computerDraw.top(cc); computerDraw.pop();
   playerDraw.top(pc); playerDraw.pop();
   cout << "The computer's card is a "; cc.write_card(); cout << endl;
   cout << "Your card is a "; pc.write_card(); cout << endl;
   if(cc.get_value() > pc.get_value()){
      computerWin.push(cc); computerWin.push(pc);
      cout << "Computer wins this round" << endl;
   }else if(cc.get_value() < pc.get_value()){
      playerWin.push(pc); playerWin.push(cc);
      cout << "You win this round" << endl;
   }else{
      tiePile.push(cc); tiePile.push(pc);
      cout << "This round is a tie" << endl;
   }
   cout << endl;
}

void checkPiles(){
   Card m;
   if(playerDraw.size() == 0 && playerWin.size() > 0){
      cout << "Moving your win pile to your draw pile." << endl;
      while(playerWin.size() > 0){
         playerWin.top(m); playerDraw.push(m); playerWin.pop();
         cout << "Moving "; m.write_card(); cout << endl;
      }
   }
   if(computerDraw.size() == 0 && computerWin.size() > 0){
      cout << "Moving the computer's win pile to its draw pile." << endl;
      while(computerWin.size() > 0){
         computerWin.top(m); computerDraw.push(m); computerWin.pop();
         cout << "Moving "; m.write_card(); cout << endl;
      }
   }
}

void results(){
   int p = playerDraw.size() + playerWin.size();
   int c = computerDraw.size() + computerWin.size();
   if(p > c) cout << "You win!" << endl;
   else if(c > p) cout << "Computer wins!" << endl;
   else cout << "Tie game!" << endl;
   cout << "The computer has " << c << " cards." << endl;
   cout << "You have " << p << " cards." << endl;
   cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
}

int main(){
   char reply;
   cout << "Shuffling cards." << endl;
   theDeck.shuffle();
   deal();
   cout << "Do you want to begin playing (y/n)? ";
   cin >> reply;
   while(reply == 'y'){
      battle();
      checkPiles();
      if(playerDraw.empty() || computerDraw.empty()) reply = 'n';
      else{
         cout << "Do you want to continue (y/n)? ";
         cin >> reply;
      }
   }
   results();
   return 0;
}
