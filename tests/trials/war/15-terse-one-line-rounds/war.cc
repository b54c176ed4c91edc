#include "stack.h"
Stack a,b,c,d,t;
void f(Stack&x,Stack&y,const char*s){
  if(!x.empty()||y.empty())return;
  cout<<s<<" flip:";
  Card k;
  while(!y.empty()){y.top(k);y.pop();x.push(k);cout<<" [";k.write_card();cout<<"]";}
  cout<<"\n";
}
int main(){
  Deck D;D.shuffle();
  int n;
  do{cout<<"cards (1-26)> ";cin>>n;}while(n<1||n>26);
  while(n--){c.push(D.dealCard());a.push(D.dealCard());}
  char q='y';
  while(q=='y'&&a.size()&&c.size()){
    cout<<"go? ";cin>>q;
    if(q=='y'){
      Card p,m;a.top(p);a.pop();c.top(m);c.pop();
      cout<<"you ";p.write_card();cout<<" / cpu ";m.write_card();
      if(p.get_value()>m.get_value()){b.push(p);b.push(m);cout<<" -> you\n";}
      else if(p.get_value()<m.get_value()){d.push(m);d.push(p);cout<<" -> cpu\n";}
      else{t.push(p);t.push(m);cout<<" -> tie\n";}
      f(c,d,"cpu");f(a,b,"you");
    }
  }
  int x=a.size()+b.size(),y=c.size()+d.size();
  cout<<"you "<<x<<" cpu "<<y<<" tie "<<t.size()<<"\n";
  cout<<"winner: "<<(x>y?"you":y>x?"cpu":"none")<<"\n";
}
