// Homework 2, Student
// This program is make the game of war with stack
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;

// pass all carts from one pile to other
void pasar(Stack &origen, Stack &destino){
  Card aux;
  int total = origen.size();
  for(int i=0;i<total;i++){
    origen.top(aux);
    cout<<"Is passing the ";
    aux.write_card();
    cout<<endl;
    destino.push(aux);
    origen.pop();
  }
}
int main(){
  Deck mazo;
  Stack user1,user2,pc1,pc2,equals;
  Card a,b;
  int quantity;
  char option='n';
  mazo.shuffle();
  cout<<"The cards are mixed."<<endl<<"Please, introduce how much cards you want: ";
  cin>>quantity;
  while(quantity>26 or quantity<1){
    cout<<"Sorry, is not possible this quantity. Introduce other time: ";
    cin>>quantity;
  }
  for(int i=1;i<=quantity;i++){
    pc1.push(mazo.dealCard());
    user1.push(mazo.dealCard());
  }
  cout<<"You want start? (y/n): ";
  cin>>option;
  while(option=='y'){
    option='n';
    user1.top(a); pc1.top(b);
    user1.pop(); pc1.pop();
    cout<<"The card of you is: "; a.write_card(); cout<<endl;
    cout<<"The card of the machine is: "; b.write_card(); cout<<endl;
    if(a.get_value()>b.get_value()){ cout<<"You gain this turn"<<endl; user2.push(a); user2.push(b); }
    if(a.get_value()<b.get_value()){ cout<<"The machine gain this turn"<<endl; pc2.push(b); pc2.push(a); }
    if(a.get_value()==b.get_value()){ cout<<"Are equals, nobody gain"<<endl; equals.push(a); equals.push(b); }
    if(pc1.empty() and not pc2.empty()){ cout<<"The machine take his gained cards"<<endl; pasar(pc2,pc1); }
    if(user1.empty() and not user2.empty()){ cout<<"You take your gained cards"<<endl; pasar(user2,user1); }
    if(not user1.empty() and not pc1.empty()){
      cout<<"You want follow playing? (y/n): ";
      cin>>option;
    }
  }
  int tu=user1.size()+user2.size(), tp=pc1.size()+pc2.size();
  cout<<"The game is finish."<<endl;
  cout<<"Cards of you: "<<tu<<endl<<"Cards of the machine: "<<tp<<endl<<"Cards equals: "<<equals.size()<<endl;
  if(tu>tp) cout<<"Felicitations, the winner are you"<<endl;
  else if(tp>tu) cout<<"Sorry, the winner is the machine"<<endl;
  else cout<<"There is not winner"<<endl;
  return 0;
}
