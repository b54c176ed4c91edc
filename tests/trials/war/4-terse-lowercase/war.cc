#include "stack.h"
Stack d[2],w[2],t;
int n(int i){return d[i].size()+w[i].size();}
int main(){
 Deck k;k.shuffle();
 int h;
 do{cout<<"cards (1-26): ";if(!(cin>>h))return 1;}while(h<1||h>26);
 while(h--){d[0].push(k.dealCard());d[1].push(k.dealCard());}
 char a;
 while(n(0)&&n(1)&&cout<<"go? "&&cin>>a&&a=='y'){
  Card c[2];
  for(int i=1;i>=0;i--){d[i].top(c[i]);d[i].pop();cout<<(i?"you: ":"cpu: ");c[i].write_card();cout<<"\n";}
  int x=c[1].get_value()-c[0].get_value();
  if(!x){t.push(c[0]);t.push(c[1]);cout<<"tie\n";}
  else{int i=x>0;w[i].push(c[i]);w[i].push(c[!i]);cout<<(i?"-> you\n":"-> cpu\n");}
  for(int i=0;i<2;i++)if(d[i].empty()&&w[i].size()){
   cout<<(i?"flip you\n":"flip cpu\n");
   for(Card m;!w[i].top(m);w[i].pop()){d[i].push(m);cout<<" ";m.write_card();cout<<"\n";}
  }
 }
 cout<<"you "<<n(1)<<" cpu "<<n(0)<<" tie "<<t.size()<<"\n";
 cout<<"winner: "<<(n(1)>n(0)?"you":n(0)>n(1)?"cpu":"none")<<"\n";
}
