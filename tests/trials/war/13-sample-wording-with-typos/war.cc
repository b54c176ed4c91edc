//A. Student
//war.cc assignment 2
#include "stack.h"
#include <iostream>
using namespace std;
void moveCards(Stack &x, Stack &y){
Card z;
while(x.empty()==false){
x.top(z);
cout<<"moving ";
z.write_value();
cout<<" of ";
z.write_suit();
cout<<endl;
y.push(z);
x.pop();
}
}
int main(){
Deck deck1;
Stack mydraw,mywin,compdraw,compwin,tiepile;
Card mycard,compcard;
int number;
char yn;
bool end=false;
cout<<"Shuffeling cards"<<endl;
deck1.shuffle();
cout<<"How many cards in each hand(not more then 26)?"<<endl;
cin>>number;
while(number>26||number<1){
if(number>26)cout<<"Thats to many cards. Please enter a number less then 27:"<<endl;
if(number<1)cout<<"Please enter a number greater then zero:"<<endl;
cin>>number;
}
cout<<"Dealing cards"<<endl;
for(int i=0;i<number;i++){
compcard=deck1.dealCard();
compdraw.push(compcard);
mycard=deck1.dealCard();
mydraw.push(mycard);
}
cout<<"Do you want to begin playing(y/n)?"<<endl;
cin>>yn;
if(yn=='n')end=true;
while(end==false){
mydraw.top(mycard);
compdraw.top(compcard);
mydraw.pop();
compdraw.pop();
cout<<"Your card is a ";
mycard.write_card();
cout<<endl<<"The computers card is a ";
compcard.write_card();
cout<<endl;
if(mycard.get_value()>compcard.get_value()){
cout<<"you win this round"<<endl;
mywin.push(mycard);
mywin.push(compcard);
}
else if(mycard.get_value()<compcard.get_value()){
cout<<"computer wins this round"<<endl;
compwin.push(compcard);
compwin.push(mycard);
}
else{
cout<<"this round is a tie"<<endl;
tiepile.push(mycard);
tiepile.push(compcard);
}
if(compdraw.empty()==true&&compwin.empty()==false){
cout<<"Moving computers win pile to draw pile"<<endl;
moveCards(compwin,compdraw);
}
if(mydraw.empty()==true&&mywin.empty()==false){
cout<<"Moving your win pile to draw pile"<<endl;
moveCards(mywin,mydraw);
}
if(mydraw.empty()){cout<<"Your out of cards"<<endl;end=true;}
if(compdraw.empty()){cout<<"Computer is out of cards"<<endl;end=true;}
if(end==false){
cout<<"Do you want to contine(y/n)?"<<endl;
cin>>yn;
if(yn=='n')end=true;
}
}
int me=mydraw.size()+mywin.size();
int comp=compdraw.size()+compwin.size();
cout<<"You have "<<me<<" cards"<<endl;
cout<<"The computer has "<<comp<<" cards"<<endl;
cout<<"Their are "<<tiepile.size()<<" cards in the tie pile"<<endl;
if(me>comp)cout<<"You win!!!"<<endl;
else if(me<comp)cout<<"You loose!!!"<<endl;
else cout<<"Its a tie!!!"<<endl;
return 0;
}
