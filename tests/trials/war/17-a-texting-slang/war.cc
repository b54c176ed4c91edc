//war game, sry its late
#include "card.h"
#include "stack.h"
#include <string>
Stack urs, urs2, comps, comps2, junk;
Card grab(Stack &s){ Card c; s.top(c); s.pop(); return c; }
int main(){
 Deck d; d.shuffle();
 int num;
 cout<<"how many cards u want ";
 cin>>num;
 while(!(num>0&&num<=26)){ cout<<"lol no. 1 thru 26 "; cin>>num; }
 for(int i=1;i<=num;i++){ comps.push(d.dealCard()); urs.push(d.dealCard()); }
 bool over=false;
 while(over==false){
  string s;
  cout<<"wanna play a card y/n ";
  cin>>s;
  if(s!="y") over=true;
  else{
   Card a=grab(urs); Card b=grab(comps);
   cout<<"u got "; a.write_card(); cout<<endl;
   cout<<"comp got "; b.write_card(); cout<<endl;
   if(a.get_value()>b.get_value()){ cout<<"nice u won that one"<<endl; urs2.push(a); urs2.push(b);}
   if(a.get_value()<b.get_value()){ cout<<"rip u lost that one"<<endl; comps2.push(b); comps2.push(a);}
   if(a.get_value()==b.get_value()){ cout<<"same lol"<<endl; junk.push(a); junk.push(b);}
   if(urs.size()==0&&urs2.size()>0){ cout<<"flipping ur pile"<<endl;
     while(urs2.size()){ a=grab(urs2); a.write_card(); cout<<endl; urs.push(a);} }
   if(comps.size()==0&&comps2.size()>0){ cout<<"flipping comps pile"<<endl;
     while(comps2.size()){ b=grab(comps2); b.write_card(); cout<<endl; comps.push(b);} }
   if(urs.size()==0||comps.size()==0) over=true;
  }
 }
 cout<<"u have "<<urs.size()+urs2.size()<<endl;
 cout<<"comp has "<<comps.size()+comps2.size()<<endl;
 cout<<junk.size()<<" in the tie pile"<<endl;
 int diff=urs.size()+urs2.size()-comps.size()-comps2.size();
 if(diff>0) cout<<"u win gg"<<endl;
 else if(diff<0) cout<<"u lose gg"<<endl;
 else cout<<"tie game gg"<<endl;
}
