// hw2
#include "stack.h"
#include "card.h"
void f(Stack&w,Stack&d){
 Card c;
 if(d.empty())
  while(!w.empty()){w.top(c);w.pop();d.push(c);cout<<"transfer ";c.write_card();cout<<endl;}
}
int main(){
 Deck D;Stack a,b,c,d,t;int n;char q='y';
 D.shuffle();
 cout<<"cards? ";cin>>n;
 while(n<1||n>26){cout<<"1-26 only. cards? ";cin>>n;}
 while(n-->0){c.push(D.dealCard());a.push(D.dealCard());}
 while(q=='y'&&!a.empty()&&!c.empty()){
  cout<<"play? (y/n) ";cin>>q;
  if(q=='y'){
   Card x,y;a.top(x);c.top(y);a.pop();c.pop();
   cout<<"you ";x.write_card();cout<<endl<<"comp ";y.write_card();cout<<endl;
   if(x.get_value()>y.get_value()){b.push(x);b.push(y);cout<<"you win"<<endl;}
   else if(x.get_value()<y.get_value()){d.push(y);d.push(x);cout<<"comp wins"<<endl;}
   else{t.push(x);t.push(y);cout<<"tie"<<endl;}
   f(d,c);f(b,a);
  }
 }
 n=a.size()+b.size()-c.size()-d.size();
 cout<<"game over, ";
 if(n>0)cout<<"you win"<<endl;
 else if(n<0)cout<<"comp wins"<<endl;
 else cout<<"tie"<<endl;
}
