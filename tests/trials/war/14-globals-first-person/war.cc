#include "stack.h"
Stack pDraw, pWin, cDraw, cWin, tiePile;
void moveAll(Stack &from, Stack &to){
  Card x;
  for(int k=from.size();k>0;k--){ from.top(x); from.pop(); to.push(x); cout<<"Moving "; x.write_card(); cout<<endl; }
}
void battle(){
  Card p,c;
  pDraw.top(p); cDraw.top(c); pDraw.pop(); cDraw.pop();
  cout<<"Your card is a "; p.write_card(); cout<<endl;
  cout<<"My card is a "; c.write_card(); cout<<endl;
  if(c.get_value()>p.get_value()){ cout<<"I win this round."<<endl; cWin.push(c); cWin.push(p); }
  else if(c.get_value()<p.get_value()){ cout<<"You win this round."<<endl; pWin.push(p); pWin.push(c); }
  else{ cout<<"We tied this round."<<endl; tiePile.push(p); tiePile.push(c); }
}
int main(){
  Deck d; int num; char r; bool over=false;
  cout<<"Hi, I am the computer. Lets play War!\nShuffling cards.\n"; d.shuffle();
  cout<<"How many cards in each hand (not more than 26)? "; cin>>num;
  while(num<=0||num>=27){ cout<<"I can't deal that many. Try again: "; cin>>num; }
  for(int i=1;i<=num;i++){ cDraw.push(d.dealCard()); pDraw.push(d.dealCard()); }
  while(!over){
    cout<<"\nDo you want to turn over a card (y/n)? "; cin>>r;
    if(r=='y'){
      battle();
      if(cDraw.empty()&&cWin.size()>0){ cout<<"Moving my win pile to draw pile.\n"; moveAll(cWin,cDraw); }
      if(pDraw.empty()&&pWin.size()>0){ cout<<"Moving your win pile to draw pile.\n"; moveAll(pWin,pDraw); }
      if(cDraw.empty()){ cout<<"I have no cards left.\n"; over=true; }
      if(pDraw.empty()){ cout<<"You have no cards left.\n"; over=true; }
    } else over=true;
  }
  int you=pDraw.size()+pWin.size(), me=cDraw.size()+cWin.size();
  cout<<"You have "<<you<<" cards.\nI have "<<me<<" cards.\nThere are "<<tiePile.size()<<" cards in the tie pile.\n";
  if(you==me) cout<<"We tied!\n"; else if(you>me) cout<<"You win!\n"; else cout<<"I win!\n";
}
