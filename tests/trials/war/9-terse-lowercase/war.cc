#include "card.h"
#include "stack.h"
Stack a,aw,b,bw,t;
Card g(Stack&s){Card c;s.top(c);s.pop();return c;}
void f(Stack&d,Stack&w,const char*m){
 if(d.size()||w.empty())return;
 cout<<m<<" flip:\n";
 while(w.size()){Card c=g(w);cout<<" ";c.write_card();cout<<"\n";d.push(c);}
}
int main(){
 Deck d;d.shuffle();
 int n;cout<<"cards? ";cin>>n;
 while(n<1||n>26){cout<<"1-26 only: ";cin>>n;}
 while(n--){b.push(d.dealCard());a.push(d.dealCard());}
 char k;
 while(a.size()&&b.size()&&cout<<"go? "&&cin>>k&&k=='y'){
  Card x=g(a),y=g(b);
  cout<<"you: ";x.write_card();cout<<"\ncpu: ";y.write_card();
  int z=x.get_value()-y.get_value();
  if(z>0){aw.push(x);aw.push(y);cout<<"\n-> you\n";}
  else if(z<0){bw.push(y);bw.push(x);cout<<"\n-> cpu\n";}
  else{t.push(x);t.push(y);cout<<"\n-> tie\n";}
  f(b,bw,"cpu");f(a,aw,"your");
 }
 int p=a.size()+aw.size(),q=b.size()+bw.size();
 cout<<"you "<<p<<" cpu "<<q<<" tie "<<t.size()<<"\nwinner: "<<(p>q?"you":q>p?"cpu":"none")<<"\n";
}
