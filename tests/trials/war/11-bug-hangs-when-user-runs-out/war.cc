//war.cc
//A. Student, CSCI 132
#include "stack.h"
#include "card.h"

void moveTop(Stack &a, Stack &b){
  Card c;
  if(a.top(c)==success){
    a.pop();
    b.push(c);
    cout<<"Moving "; c.write_card(); cout<<endl;
  }
}

int main(){
  Deck deck;
  Stack uDraw,uWin,cDraw,cWin,tie;
  int n;
  char yn;
  bool done=false;
  cout<<"Shuffling cards."<<endl;
  deck.shuffle();
  cout<<"How many cards in each hand (not more than 26)? ";
  cin>>n;
  while(n<1||n>26){
    if(n<1) cout<<"Please enter a number greater than zero: ";
    else cout<<"That's too many cards.  Please enter a number less than 27: ";
    cin>>n;
  }
  cout<<endl<<"Dealing cards."<<endl<<endl;
  for(int i=0;i<n;i++){ cDraw.push(deck.dealCard()); uDraw.push(deck.dealCard()); }
  cout<<"Do you want to begin playing (y/n)? ";
  cin>>yn;
  while(yn=='y'&&!done){
    Card u,c;
    uDraw.top(u); uDraw.pop();
    cDraw.top(c); cDraw.pop();
    cout<<"Your card is a "; u.write_card(); cout<<endl;
    cout<<"The computer's card is a "; c.write_card(); cout<<endl;
    if(u.get_value()>c.get_value()){ cout<<"You win this round."<<endl; uWin.push(u); uWin.push(c); }
    else if(u.get_value()<c.get_value()){ cout<<"Computer wins this round"<<endl; cWin.push(c); cWin.push(u); }
    else{ cout<<"This round is a tie."<<endl; tie.push(u); tie.push(c); }

    if(cDraw.empty()&&!cWin.empty()){
      cout<<"Moving computer's win pile to draw pile."<<endl;
      while(!cWin.empty()) moveTop(cWin,cDraw);
    }
    //make sure the user has something to draw
    while(uDraw.empty()&&!done){
      if(!uWin.empty()){
        cout<<"Moving your win pile to draw pile."<<endl;
        while(!uWin.empty()) moveTop(uWin,uDraw);
      }
      else done==true;
    }
    if(cDraw.empty()) done=true;
    if(!done){ cout<<"Do you want to continue (y/n)? "; cin>>yn; }
  }
  int ut=uDraw.size()+uWin.size(), ct=cDraw.size()+cWin.size();
  cout<<"You have "<<ut<<" cards."<<endl<<"The computer has "<<ct<<" cards."<<endl;
  cout<<"There are "<<tie.size()<<" cards in the tie pile."<<endl;
  if(ut>ct) cout<<"You win!"<<endl;
  else if(ut<ct) cout<<"The computer wins!"<<endl;
  else cout<<"Tie!"<<endl;
}
