#include "stack.h"
Stack d[2],w[2],t;
int main(){
 Deck k;k.shuffle();int n=0;
 do cout<<"n (1-26)? ";while(cin>>n&&(n<1||n>26));
 for(int i=0;i<2*n;i++)d[i%2].push(k.dealCard());
 const char*s[]={"cpu","you"};char a;
 while(d[0].size()&&d[1].size()&&cout<<"go? "&&cin>>a&&a=='y'){
  Card c[2];
  for(int i=1;i>=0;i--){d[i].top(c[i]);d[i].pop();cout<<s[i]<<": ";c[i].write_card();cout<<"\n";}
  int x=c[1].get_value()-c[0].get_value(),p=x>0;
  Stack&o=x?w[p]:t;o.push(c[p]);o.push(c[!p]);
  cout<<"-> "<<(x?s[p]:"tie")<<"\n";
  for(int i=0;i<2;i++)if(d[i].empty())for(Card m;!w[i].top(m);w[i].pop()){d[i].push(m);cout<<"mv ";m.write_card();cout<<"\n";}
 }
 int y=d[1].size()+w[1].size(),z=d[0].size()+w[0].size();
 cout<<"you "<<y<<" cpu "<<z<<" tie "<<t.size()<<"\nwinner: "<<(y==z?"none":s[y>z])<<"\n";
}
