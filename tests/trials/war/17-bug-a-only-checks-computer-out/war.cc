#include "stack.h"
int main(){
Deck d;Stack ud,uw,cd,cw,t;Card u,c,x;
int n=0;bool done=false;char a;
d.shuffle();
while(n<1||n>26){cout<<"hand size 1-26? ";cin>>n;}
for(int i=0;i<n;i++){cd.push(d.dealCard());ud.push(d.dealCard());}
while(!done){
  cout<<"next round? y/n ";cin>>a;
  if(a!='y'){done=true;continue;}
  ud.top(u);ud.pop();
  cd.top(c);cd.pop();
  cout<<"you play ";u.write_card();cout<<endl;
  cout<<"comp plays ";c.write_card();cout<<endl;
  if(u.get_value()>c.get_value()){uw.push(u);uw.push(c);cout<<"you take it"<<endl;}
  else if(u.get_value()<c.get_value()){cw.push(c);cw.push(u);cout<<"comp takes it"<<endl;}
  else{t.push(u);t.push(c);cout<<"tie"<<endl;}
  if(cd.empty()){
    if(cw.empty())done=true;
    while(!cw.empty()){cw.top(x);cw.pop();cd.push(x);cout<<"mv ";x.write_card();cout<<endl;}
  }
  if(ud.empty()){
    if(uw.empty())done==true;
    while(!uw.empty()){uw.top(x);uw.pop();ud.push(x);cout<<"mv ";x.write_card();cout<<endl;}
  }
}
int U=ud.size()+uw.size(),C=cd.size()+cw.size();
cout<<"you: "<<U<<" comp: "<<C<<" tie pile: "<<t.size()<<endl;
if(U>C)cout<<"you win"<<endl;
else if(C>U)cout<<"comp wins"<<endl;
else cout<<"tie game"<<endl;
}
