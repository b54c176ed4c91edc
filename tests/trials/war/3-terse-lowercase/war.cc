#include "stack.h"
#include "card.h"
Card take(Stack&s){Card c;s.top(c);s.pop();return c;}
void flip(Stack&w,Stack&d,const char*t){
  if(d.size()||w.empty())return;
  cout<<t<<" flip\n";
  while(w.size()){Card c=take(w);cout<<"  ";c.write_card();cout<<"\n";d.push(c);}
}
int main(){
  Deck k;k.shuffle();
  Stack a,aw,b,bw,t;
  int n=0;
  do{cout<<"cards? ";if(!(cin>>n))return 1;}while(n<1||n>26);
  while(n--){b.push(k.dealCard());a.push(k.dealCard());}
  char r;
  while(a.size()&&b.size()&&cout<<"go? "&&cin>>r&&r=='y'){
    Card x=take(a),y=take(b);
    cout<<"u: ";x.write_card();cout<<"\ncpu: ";y.write_card();
    int d=x.get_value()-y.get_value();
    if(d>0){aw.push(x);aw.push(y);cout<<"\nwin\n";}
    else if(d<0){bw.push(y);bw.push(x);cout<<"\nlose\n";}
    else{t.push(x);t.push(y);cout<<"\ntie\n";}
    flip(bw,b,"cpu");flip(aw,a,"u");
  }
  int p=a.size()+aw.size(),q=b.size()+bw.size();
  cout<<"u "<<p<<" cpu "<<q<<" tied "<<t.size()<<"\n"<<(p>q?"u won":p<q?"cpu won":"draw")<<"\n";
}
