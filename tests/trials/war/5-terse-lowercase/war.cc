#include "stack.h"
#include "card.h"
Card take(Stack&s){Card c;s.top(c);s.pop();return c;}
void flip(Stack&w,Stack&d,const char*n){
 if(d.size()||!w.size())return;
 cout<<n<<" flip:\n";
 while(w.size()){Card c=take(w);d.push(c);cout<<" ";c.write_card();cout<<"\n";}
}
int main(){
 Deck k;Stack a,aw,b,bw,t;int n=0;char r;
 k.shuffle();
 cout<<"cards? ";
 while(cin>>n&&(n<1||n>26))cout<<"1-26: ";
 while(n-->0){b.push(k.dealCard());a.push(k.dealCard());}
 while(a.size()&&b.size()&&cout<<"go? "&&cin>>r&&r=='y'){
  Card x=take(a),y=take(b);
  cout<<"you: ";x.write_card();cout<<"\ncpu: ";y.write_card();
  int d=x.get_value()-y.get_value();
  if(d>0){aw.push(x);aw.push(y);cout<<"\n-> you\n";}
  else if(d<0){bw.push(y);bw.push(x);cout<<"\n-> cpu\n";}
  else{t.push(x);t.push(y);cout<<"\n-> tie\n";}
  flip(bw,b,"cpu");flip(aw,a,"you");
 }
 int p=a.size()+aw.size(),q=b.size()+bw.size();
 cout<<"\nyou "<<p<<" cpu "<<q<<" tied "<<t.size()<<"\nwinner: "<<(p>q?"you":q>p?"cpu":"none")<<"\n";
}
