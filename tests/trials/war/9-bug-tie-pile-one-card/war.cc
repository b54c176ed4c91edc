#include "stack.h"
#include "card.h"
// Student hw2
Stack pd, pw, cd, cw, tie_pile;
int p(){ return pd.size()+pw.size(); }
int c(){ return cd.size()+cw.size(); }
void turnover(Stack& w, Stack& d){ for(Card x; w.top(x)==success; w.pop()){ d.push(x); cout<<"  moved "; x.write_card(); cout<<'\n'; } }
void fight(){
  Card a,b; pd.top(a); cd.top(b); pd.pop(); cd.pop();
  cout<<"Player - "; a.write_card(); cout<<" | Computer - "; b.write_card(); cout<<'\n';
  if(a.get_value()==b.get_value()){ tie_pile.push(a); cout<<"Tie round\n"; }
  else if(a.get_value()>b.get_value()){ pw.push(a); pw.push(b); cout<<"Player's round\n"; }
  else { cw.push(b); cw.push(a); cout<<"Computer's round\n"; }
  if(cd.empty()) turnover(cw,cd);
  if(pd.empty()) turnover(pw,pd);
}
int main(){
  Deck d; d.shuffle(); int n=0;
  while(n<1||n>26){ cout<<"Hand size (1-26) - "; cin>>n; }
  while(p()<n){ cd.push(d.dealCard()); pd.push(d.dealCard()); }
  bool quit=false;
  while(!quit&&p()&&c()){ char r='n'; cout<<"Play? y/n - "; cin>>r; if(r=='y') fight(); else quit=true; }
  cout<<"Player - "<<p()<<" cards | Computer - "<<c()<<" cards | Tie pile - "<<tie_pile.size()<<" cards\n";
  cout<<(p()>c()?"Player wins the game":p()<c()?"Computer wins the game":"Tie game")<<'\n';
}
