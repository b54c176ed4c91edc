#include "stack.h"
#include "card.h"
Stack a,b,c,d,t;
void f(Stack&x,Stack&y,const char*s){
  if(x.size()||!y.size())return;
  cout<<s<<" flip:\n";
  Card k;
  while(y.top(k)==success){y.pop();x.push(k);k.write_card();cout<<"\n";}
}
int main(){
  Deck D;D.shuffle();
  int n=0;
  while(n<1||n>26){cout<<"cards (1-26)? ";cin>>n;}
  while(n--){c.push(D.dealCard());a.push(D.dealCard());}
  char r;
  while(a.size()&&c.size()&&cout<<"go? y/n "&&cin>>r&&r=='y'){
    Card p,q;
    a.top(p);a.pop();c.top(q);c.pop();
    cout<<"you: ";p.write_card();
    cout<<"\ncpu: ";q.write_card();cout<<"\n";
    int z=p.get_value()-q.get_value();
    if(z>0){b.push(p);b.push(q);cout<<"yours\n";}
    else if(z<0){d.push(q);d.push(p);cout<<"cpu's\n";}
    else{t.push(p);t.push(q);cout<<"tie\n";}
    f(c,d,"cpu");f(a,b,"you");
  }
  int x=a.size()+b.size(),y=c.size()+d.size();
  cout<<"you "<<x<<"\ncpu "<<y<<"\ntie "<<t.size()<<"\n";
  cout<<(x>y?"you win":y>x?"cpu wins":"draw")<<endl;
}
