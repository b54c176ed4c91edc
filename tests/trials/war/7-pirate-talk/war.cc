// Student - hw2 - WAR on the high seas
#include "card.h"
#include "stack.h"
#include <string>
Stack myHand, myLoot, capnHand, capnLoot, locker;

void haul(Stack &loot, Stack &hand, string line){
  if(hand.size()==0 && loot.size()>0){
    cout<<line<<"\n";
    Card c;
    while(loot.top(c)==success){
      loot.pop(); hand.push(c);
      cout<<"   heave ho, "; c.write_card(); cout<<"\n";
    }
  }
}
bool aye(){
  char c='n';
  cout<<"Fire the cannons? (y/n) ";
  cin>>c;
  return c=='y'||c=='Y';
}
int main(){
  Deck d; d.shuffle();
  int n;
  cout<<"Ahoy! Captain Computer be shufflin' the deck.\nHow many cards fer each of us, matey? ";
  cin>>n;
  while(n<1||n>26){ cout<<"Arr, 1 to 26 or walk the plank: "; cin>>n; }
  while(n--){ capnHand.push(d.dealCard()); myHand.push(d.dealCard()); }
  while(!myHand.empty() && !capnHand.empty() && aye()){
    Card a,b;
    myHand.top(a); myHand.pop();
    capnHand.top(b); capnHand.pop();
    cout<<"Ye throw down the "; a.write_card();
    cout<<"\nThe Captain answers with the "; b.write_card(); cout<<"\n";
    if(a.get_value()==b.get_value()){
      cout<<"Evenly matched! Both sink to Davy Jones' locker.\n";
      locker.push(a); locker.push(b);
    }
    else if(a.get_value()>b.get_value()){
      cout<<"The booty be yers!\n";
      myLoot.push(a); myLoot.push(b);
    }
    else{
      cout<<"The Captain plunders ye!\n";
      capnLoot.push(b); capnLoot.push(a);
    }
    haul(capnLoot,capnHand,"The Captain hauls up his loot:");
    haul(myLoot,myHand,"Ye haul up yer loot:");
  }
  int me=myHand.size()+myLoot.size(), him=capnHand.size()+capnLoot.size();
  cout<<"\nYe hold "<<me<<" cards, the Captain holds "<<him<<", and "<<locker.size()<<" lie in the locker.\n";
  if(me>him) cout<<"Victory be yers, matey!\n";
  else if(him>me) cout<<"The Captain rules the seas. Ye lose!\n";
  else cout<<"A truce. Nobody wins.\n";
}
