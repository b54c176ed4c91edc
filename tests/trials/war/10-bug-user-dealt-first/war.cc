#include "card.h"
#include "stack.h"
// globals so i dont have to pass them
Stack mine, mineWon, bot, botWon, junk;
Card grab(Stack &s){ Card c; s.top(c); s.pop(); return c; }
void check(Stack &d, Stack &w){
  if(d.size()==0) for(int k=w.size();k>0;k--){ Card c=grab(w); d.push(c); cout<<"* "; c.write_card(); cout<<" goes back in\n"; }
}
void turn(){
  Card m=grab(mine), b=grab(bot);
  cout<<"You got: "; m.write_card(); cout<<"\nBot got: "; b.write_card();
  if(m.get_value()>b.get_value()){ cout<<"\nNice, you win it :)\n"; mineWon.push(m); mineWon.push(b); }
  else if(m.get_value()<b.get_value()){ cout<<"\nOof, bot wins it :(\n"; botWon.push(b); botWon.push(m); }
  else { cout<<"\nTie :|\n"; junk.push(m); junk.push(b); }
  check(bot,botWon); check(mine,mineWon);
}
int main(){
  Deck d; d.shuffle(); int n; char c='y';
  cout<<"Welcome to war!! how many cards? "; cin>>n;
  while(n<1||n>26){ cout<<"nope, 1-26 pls "; cin>>n; }
  while(mine.size()<n){ mine.push(d.dealCard()); bot.push(d.dealCard()); }
  while(c=='y'&&mine.size()&&bot.size()){ cout<<"wanna flip? "; cin>>c; if(c=='y') turn(); }
  int x=mine.size()+mineWon.size(), y=bot.size()+botWon.size();
  cout<<"You: "<<x<<"  Bot: "<<y<<"  Tied: "<<junk.size()<<endl;
  cout<<(x>y?"YOU WIN :D":x<y?"BOT WINS D:":"its a draw")<<endl;
}
