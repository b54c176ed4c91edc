#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;
// I keep score with ints so I dont have to add the sizes every time
int main(){
Deck d; Stack d1,w1,d2,w2,t;
int cards,score1,score2,lost=0,round=0;
d.shuffle();
cout<<"*** WAR ***"<<endl<<"Enter the amount of cards: ";
cin>>cards;
while(cards<1||cards>26){cout<<"Invalid amount!! Enter the amount of cards: ";cin>>cards;}
score1=score2=cards;
int x=0;
while(x!=cards){d2.push(d.dealCard());d1.push(d.dealCard());x++;}
char go;
cout<<"Start? y/n: ";cin>>go;
while(go=='y'){
  round++;
  Card c1,c2;
  d1.top(c1);d1.pop();d2.top(c2);d2.pop();
  cout<<"--- Round "<<round<<" ---"<<endl;
  cout<<"Player drew ";c1.write_card();cout<<endl;
  cout<<"Computer drew ";c2.write_card();cout<<endl;
  int diff=c1.get_value()-c2.get_value();
  if(diff>0){w1.push(c1);w1.push(c2);score1++;score2--;cout<<"Player takes the cards"<<endl;}
  else if(diff<0){w2.push(c2);w2.push(c1);score2++;score1--;cout<<"Computer takes the cards"<<endl;}
  else{t.push(c1);t.push(c2);score1--;score2--;lost+=2;cout<<"Tied, cards discarded"<<endl;}
  cout<<"Score: Player "<<score1<<", Computer "<<score2<<endl;
  if(score1==0||score2==0) go='n';
  else{
    if(d1.size()==0){
      while(w1.size()!=0){w1.top(c1);w1.pop();d1.push(c1);cout<<"Player transfers ";c1.write_card();cout<<endl;}
    }
    if(d2.size()==0){
      while(w2.size()!=0){w2.top(c2);w2.pop();d2.push(c2);cout<<"Computer transfers ";c2.write_card();cout<<endl;}
    }
    cout<<"Again? y/n: ";cin>>go;
  }
}
cout<<"GAME OVER after "<<round<<" rounds"<<endl;
cout<<"Player: "<<score1<<endl<<"Computer: "<<score2<<endl<<"Discarded: "<<lost<<endl;
if(score1>score2)cout<<"Player is the winner"<<endl;
if(score2>score1)cout<<"Computer is the winner"<<endl;
if(score2==score1)cout<<"There is no winner"<<endl;
return 0;}
