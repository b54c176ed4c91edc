//war.cc  assignment 2
//plays war aginst the computer
#include "stack.h"
#include "card.h"
int main(){
Deck deck; Stack draw1,win1,draw2,win2,ties; //1 is user 2 is computer
Card card1,card2,temp;
int hand; char cont; bool over=false;
cout<<"Shufling cards."<<endl;
deck.shuffle();
cout<<"How many cards in each hand (not more than 26)?";
cin>>hand;
while(hand>26||hand<=0){
  if(hand>26) cout<<"That's to many cards. Plese enter a number less than 27:";
  if(hand<=0) cout<<"Plese enter a number greater than zero:";
  cin>>hand;
}
cout<<endl<<"Dealing cards."<<endl<<endl;
for(int x=0;x<hand*2;x++){
  if(x%2==0) draw2.push(deck.dealCard());
  else draw1.push(deck.dealCard());
}
cout<<"Do you want to beging playing (y/n)?";
cin>>cont;
while(cont=='y'&&over==false){
  draw1.top(card1); draw2.top(card2); draw1.pop(); draw2.pop();
  cout<<endl<<"You're card is a "; card1.write_card();
  cout<<endl<<"The comptuer's card is a "; card2.write_card(); cout<<endl;
  if(card1.get_value()>card2.get_value()){ cout<<"You win this round."<<endl; win1.push(card1); win1.push(card2); }
  if(card1.get_value()<card2.get_value()){ cout<<"Computer win's this round"<<endl; win2.push(card2); win2.push(card1); }
  if(card1.get_value()==card2.get_value()){ cout<<"This round is a tie."<<endl; ties.push(card1); ties.push(card2); }
  cout<<endl;
  if(draw2.size()+win2.size()==0){ cout<<"Computer has no cards left."<<endl; over=true; }
  if(draw1.size()+win1.size()==0){ cout<<"You have no cards left."<<endl; over=true; }
  if(draw2.empty()&&win2.size()>0){
    cout<<"Moveing computer's win pile to draw pile."<<endl;
    while(win2.size()>0){ win2.top(temp); cout<<"Moveing "; temp.write_card(); cout<<endl; draw2.push(temp); win2.pop(); }
  }
  if(draw1.empty()&&win1.size()>0){
    cout<<"Moveing your win pile to draw pile."<<endl;
    while(win1.size()>0){ win1.top(temp); cout<<"Moveing "; temp.write_card(); cout<<endl; draw1.push(temp); win1.pop(); }
  }
  if(over==false){ cout<<"Do you want to contine (y/n)?"; cin>>cont; }
}
cout<<"You have "<<draw1.size()+win1.size()<<" cards."<<endl;
cout<<"The computer has "<<draw2.size()+win2.size()<<" cards."<<endl;
cout<<"There is "<<ties.size()<<" cards in the tie pile."<<endl;
if(draw1.size()+win1.size()>draw2.size()+win2.size()) cout<<"You win!"<<endl;
else if(draw1.size()+win1.size()<draw2.size()+win2.size()) cout<<"You loose!"<<endl;
else cout<<"Its a tie game!"<<endl;
}
