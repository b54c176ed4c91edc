#include "stack.h"
#include "card.h"
Stack d[2],w[2],t; // 0 cpu 1 me
const char*N[]={"cpu","me"};
bool go(){char c='n';cout<<"go? ";cin>>c;return c=='y';}
int main(){
 Deck k;k.shuffle();int n=0;
 do{cout<<"n (1-26): ";if(!(cin>>n))return 1;}while(n<1||n>26);
 for(int i=0;i<2*n;i++)d[i%2].push(k.dealCard());
 while(d[0].size()&&d[1].size()&&go()){
  Card c[2];
  for(int p=1;p>=0;p--){d[p].top(c[p]);d[p].pop();cout<<N[p]<<": ";c[p].write_card();cout<<"\n";}
  int x=c[1].get_value()-c[0].get_value();
  if(!x){t.push(c[0]);t.push(c[1]);cout<<"-> tie\n";}
  else{int p=x>0;w[p].push(c[p]);w[p].push(c[!p]);cout<<"-> "<<N[p]<<"\n";}
  for(int p=0;p<2;p++)if(d[p].empty())
   for(Card m;w[p].top(m)==success;w[p].pop()){d[p].push(m);cout<<"mv ";m.write_card();cout<<"\n";}
 }
 int a=d[1].size()+w[1].size(),b=d[0].size()+w[0].size();
 cout<<"me "<<a<<" cpu "<<b<<" tie "<<t.size()<<"\nwinner: "<<(a==b?"none":N[a>b])<<"\n";
}
