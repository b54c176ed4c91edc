// war - Student
#include "stack.h"
#include "card.h"

// how strong a card is
int power(Card c){
   if(c.get_value()==Ace) return 14;
   return c.get_value()+1;
}

void dumpBack(Stack& from,Stack& to){
   Card c;
   cout<<"out of cards, grabbing the win pile:"<<endl;
   while(from.size()){ from.top(c); to.push(c); from.pop(); cout<<"  + "; c.write_card(); cout<<endl; }
}

int main(){
   Deck d; Stack mine,mineWon,comp,compWon,ties;
   d.shuffle();
   int howmany=0;
   while(howmany<1||howmany>26){ cout<<"ok how many cards (1 to 26) "; cin>>howmany; }
   for(int i=1;i<=howmany;i++){ comp.push(d.dealCard()); mine.push(d.dealCard()); }
   char c; cout<<"wanna play? "; cin>>c;
   while(c=='y'){
      Card m,k;
      mine.top(m); comp.top(k); mine.pop(); comp.pop();
      cout<<"you got "; m.write_card(); cout<<", computer got "; k.write_card();
      if(power(m)>power(k)){ cout<<" so you win"<<endl; mineWon.push(m); mineWon.push(k); }
      else if(power(m)<power(k)){ cout<<" so computer wins"<<endl; compWon.push(k); compWon.push(m); }
      else { cout<<" so its a tie"<<endl; ties.push(m); ties.push(k); }
      if(comp.empty()&&compWon.size()){ cout<<"computer is "; dumpBack(compWon,comp); }
      if(mine.empty()&&mineWon.size()){ cout<<"you are "; dumpBack(mineWon,mine); }
      if(mine.empty()||comp.empty()) break;
      cout<<"keep going? "; cin>>c;
   }
   int a=mine.size()+mineWon.size(),b=comp.size()+compWon.size();
   cout<<"thats it. you have "<<a<<", computer has "<<b<<", tie pile has "<<ties.size()<<endl;
   if(a>b)cout<<"you win overall"<<endl; else if(b>a)cout<<"computer wins overall"<<endl; else cout<<"tie overall"<<endl;
}
