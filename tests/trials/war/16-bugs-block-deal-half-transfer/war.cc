#include "stack.h"
#include "card.h"
Stack p, pw, c, cw, tie_;
int main(){
 Deck D; D.shuffle();
 int N;
 cout<<"Number of cards: "; cin>>N;
 while(N<1||N>26){cout<<"Wrong. Number of cards: "; cin>>N;}
 for(int i=0;i<N;i++) c.push(D.dealCard());
 for(int i=0;i<N;i++) p.push(D.dealCard());
 char go='y';
 while(go=='y' && p.size()+pw.size()>0 && c.size()+cw.size()>0){
  cout<<"Go? (y/n) "; cin>>go;
  if(go=='y'){
   Card x,y; p.top(x); p.pop(); c.top(y); c.pop();
   cout<<"Player - "; x.write_card(); cout<<"\nComputer - "; y.write_card(); cout<<"\n";
   if(x.get_value()>y.get_value()){pw.push(x);pw.push(y);cout<<"Player wins\n";}
   else if(x.get_value()<y.get_value()){cw.push(y);cw.push(x);cout<<"Computer wins\n";}
   else{tie_.push(x);tie_.push(y);cout<<"Tie\n";}
   if(c.empty()) for(int i=0;i<cw.size();i++){cw.top(y);cw.pop();c.push(y);cout<<"computer moved ";y.write_card();cout<<"\n";}
   if(p.empty()) for(int i=0;i<pw.size();i++){pw.top(x);pw.pop();p.push(x);cout<<"player moved ";x.write_card();cout<<"\n";}
  }
 }
 int a=p.size()+pw.size(), b=c.size()+cw.size();
 cout<<"Player "<<a<<" Computer "<<b<<" Ties "<<tie_.size()<<"\n";
 if(a>b)cout<<"Player wins overall\n"; else if(b>a)cout<<"Computer wins overall\n"; else cout<<"Tie overall\n";
}
