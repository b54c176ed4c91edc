#include "stack.h"
#include "card.h"
Stack draw1, win1, draw2, win2, tiePile; // 1 = user 2 = cpu
Deck theDeck;
void battle(){
  Card x,y;
  draw1.top(x); draw1.pop();
  draw2.top(y); draw2.pop();
  cout<<"(YOU) "; x.write_card(); cout<<"  vs  "; y.write_card(); cout<<" (CPU)\n";
  if(x.get_value()>y.get_value()){ win1.push(x); win1.push(y); cout<<"*** YOU WIN THE BATTLE ***\n"; }
  else if(y.get_value()>x.get_value()){ win2.push(y); win2.push(x); cout<<"*** CPU WINS THE BATTLE ***\n"; }
  else { tiePile.push(x); tiePile.push(y); cout<<"*** TIE ***\n"; }
}
void checkPiles(){
  Card t;
  if(draw2.empty()&&!win2.empty()){
    cout<<"CPU reloads: ";
    while(!win2.empty()){ win2.top(t); win2.pop(); draw2.push(t); t.write_card(); if(!win2.empty()) cout<<", "; }
    cout<<"\n";
  }
  if(draw1.empty()&&!win1.empty()){
    cout<<"You reload: ";
    while(!win1.empty()){ win1.top(t); win1.pop(); draw1.push(t); t.write_card(); if(!win1.empty()) cout<<", "; }
    cout<<"\n";
  }
}
int main(){
  cout<<"=========\n   WAR\n=========\n";
  theDeck.shuffle();
  int num=0;
  cout<<"# of cards each? "; cin>>num;
  while(num>26||num<=0){ cout<<"INVALID. # of cards each? "; cin>>num; }
  for(int i=0;i<2*num;i++){ if(i%2==0) draw2.push(theDeck.dealCard()); else draw1.push(theDeck.dealCard()); }
  char go='n';
  cout<<"Fight? y/n "; cin>>go;
  while(go=='y'||go=='Y'){
    battle(); checkPiles();
    go='n';
    if(!draw1.empty()&&!draw2.empty()){ cout<<"Fight again? y/n "; cin>>go; }
  }
  int t1=draw1.size()+win1.size(), t2=draw2.size()+win2.size();
  cout<<"GAME OVER\nYOU: "<<t1<<" | CPU: "<<t2<<" | TIED: "<<tiePile.size()<<"\n";
  if(t1>t2) cout<<"YOU WIN THE WAR\n"; else if(t2>t1) cout<<"CPU WINS THE WAR\n"; else cout<<"STALEMATE\n";
}
