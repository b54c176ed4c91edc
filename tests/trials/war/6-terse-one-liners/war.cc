#include "stack.h"
#include "card.h"
Stack d[2],w[2],t; // 0 cpu 1 me
Card g(Stack&s){Card c;s.top(c);s.pop();return c;}
int main(){
 Deck k;k.shuffle();
 int n;
 do{cout<<"cards (1-26)? ";if(!(cin>>n))return 1;}while(n<1||n>26);
 for(int i=0;i<2*n;i++)d[i%2].push(k.dealCard());
 char a;
 while(d[0].size()&&d[1].size()&&cout<<"go? "&&cin>>a&&a=='y'){
  Card c[2]={g(d[0]),g(d[1])};
  cout<<"you: ";c[1].write_card();cout<<"  cpu: ";c[0].write_card();
  int x=c[1].get_value()-c[0].get_value();
  if(!x){t.push(c[0]);t.push(c[1]);cout<<"  -> tie\n";}
  else{int p=x>0;w[p].push(c[p]);w[p].push(c[!p]);cout<<"  -> "<<(p?"you":"cpu")<<"\n";}
  for(int p=0;p<2;p++)if(d[p].empty())while(w[p].size()){
   Card m=g(w[p]);d[p].push(m);cout<<"mv ";m.write_card();cout<<"\n";}
 }
 int u=d[1].size()+w[1].size(),c=d[0].size()+w[0].size();
 cout<<"\nyou "<<u<<" cpu "<<c<<" tie "<<t.size()<<"\nwinner: "<<(u>c?"you":c>u?"cpu":"none")<<"\n";
}
