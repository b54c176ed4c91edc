#include "stack.h"
#include "card.h"
Stack d[2],w[2],t; // 0 cpu 1 you
const char*nm[]={"cpu","you"};
int main(){
 Deck k;k.shuffle();
 int n=0;
 do{cout<<"n (1-26): ";if(!(cin>>n))return 1;}while(n<1||n>26);
 for(int i=0;i<2*n;i++)d[i%2].push(k.dealCard());
 char a;
 while(d[0].size()&&d[1].size()&&cout<<"go? "&&cin>>a&&a=='y'){
  Card c[2];
  for(int p=1;p>=0;p--){d[p].top(c[p]);d[p].pop();cout<<nm[p]<<": ";c[p].write_card();cout<<"  ";}
  int x=c[1].get_value()-c[0].get_value();
  if(!x){t.push(c[0]);t.push(c[1]);cout<<"-> tie\n";}
  else{int p=x>0;w[p].push(c[p]);w[p].push(c[!p]);cout<<"-> "<<nm[p]<<"\n";}
  for(int p=0;p<2;p++)if(d[p].empty()&&w[p].size()){
   cout<<"flip "<<nm[p]<<":";
   for(Card e;!w[p].top(e);w[p].pop()){d[p].push(e);cout<<" [";e.write_card();cout<<"]";}
   cout<<"\n";
  }
 }
 int y=d[1].size()+w[1].size(),c=d[0].size()+w[0].size();
 cout<<"you="<<y<<" cpu="<<c<<" tie="<<t.size()<<"\nwinner: "<<(y==c?"none":nm[y>c])<<"\n";
}
