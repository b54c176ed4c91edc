#include "stack.h"
#include "card.h"
// Student, war

// flips the win pile onto the draw pile
void restack(Stack &win, Stack &draw){
   Card c;
   for(int i = 0; i < win.size(); i++){
      win.top(c);
      win.pop();
      draw.push(c);
      cout << "...moving the ";
      c.write_card();
      cout << endl;
   }
}

int main(){
   Deck deck; Stack me, meWin, comp, compWin, ties;
   int amt; char yn;
   cout << "Lets play War!!" << endl;
   deck.shuffle();
   cout << "How many cards do you want?? "; cin >> amt;
   while(amt < 1 || amt > 26){ cout << "Oops! Pick 1-26 please! "; cin >> amt; }
   for(int i = 0; i < amt; i++){ comp.push(deck.dealCard()); me.push(deck.dealCard()); }
   int myCount = amt, compCount = amt;
   cout << "Ready to go?? (y/n) "; cin >> yn;
   while(yn == 'y' && myCount != 0 && compCount != 0){
      Card m, c;
      me.top(m); me.pop(); comp.top(c); comp.pop();
      cout << "You pulled a "; m.write_card(); cout << "!" << endl;
      cout << "The computer pulled a "; c.write_card(); cout << "!" << endl;
      if(m.get_value() > c.get_value()){ cout << "Yay, you take it!!" << endl; meWin.push(m); meWin.push(c); }
      else if(m.get_value() < c.get_value()){ cout << "Oh no, the computer takes it!" << endl; compWin.push(c); compWin.push(m); }
      else { cout << "Whoa, a tie!" << endl; ties.push(m); ties.push(c); }
      if(comp.empty() && !compWin.empty()){ cout << "The computer needs more cards!" << endl; restack(compWin, comp); }
      if(me.empty() && !meWin.empty()){ cout << "You need more cards!" << endl; restack(meWin, me); }
      myCount = me.size() + meWin.size();
      compCount = comp.size() + compWin.size();
      if(myCount != 0 && compCount != 0){ cout << "Again?? (y/n) "; if(!(cin >> yn)) yn = 'n'; }
   }
   cout << "You finished with " << myCount << " cards and the computer finished with " << compCount << "! (" << ties.size() << " tied)" << endl;
   if(myCount > compCount) cout << "YOU WON!!!" << endl;
   else if(myCount < compCount) cout << "The computer won, sorry!" << endl;
   else cout << "You tied!" << endl;
}
