#include "stack.h"
Stack d[2],w[2],t; // 0=cpu 1=me
int n(int p){return d[p].size()+w[p].size();}
Card g(Stack&s){Card c;s.top(c);s.pop();return c;}
int main(){
 Deck k;k.shuffle();
 int h=0;
 do cout<<"cards (1-26): "; while(cin>>h&&(h<1||h>26));
 for(int i=0;i<2*h;i++)d[i%2].push(k.dealCard());
 char a;
 while(n(0)&&n(1)&&cout<<"go? "&&cin>>a&&a=='y'){
  Card c[2]={g(d[0]),g(d[1])};
  cout<<"you ";c[1].write_card();cout<<" / cpu ";c[0].write_card();
  int x=c[1].get_value()-c[0].get_value();
  if(!x){t.push(c[0]);t.push(c[1]);cout<<" -> tie\n";}
  else{int p=x>0;w[p].push(c[p]);w[p].push(c[!p]);cout<<(p?" -> you\n":" -> cpu\n");}
  for(int p=0;p<2;p++)if(d[p].empty()&&n(p)){
   cout<<(p?"you":"cpu")<<" flip:";
   while(w[p].size()){Card m=g(w[p]);cout<<" [";m.write_card();cout<<"]";d[p].push(m);}
   cout<<"\n";}
 }
 cout<<"you "<<n(1)<<" cpu "<<n(0)<<" tie "<<t.size()<<"\nwinner: "<<(n(1)>n(0)?"you":n(1)<n(0)?"cpu":"none")<<"\n";
}
