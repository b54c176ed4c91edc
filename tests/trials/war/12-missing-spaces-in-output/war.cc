//war.cc A. Student
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;
int main(){
Deck D; Stack UD,UW,CD,CW,T; Card A,B; int N; char R; int flag=0;
cout<<"Shuffling cards.";
D.shuffle();
cout<<"How many cards in each hand (not more than 26)?";
cin>>N;
while((N>26)||(N<1)){
if(N>26){cout<<"That's too many cards.Please enter a number less than 27:";}
else{cout<<"Please enter a number greater than zero:";}
cin>>N;
}
cout<<"Dealing cards.";
for(int i=1;i<N+1;i++){
A=D.dealCard(); CD.push(A);
B=D.dealCard(); UD.push(B);
}
cout<<"Do you want to begin playing (y/n)?";
cin>>R;
if(R=='n'){flag=1;}
while(flag==0){
UD.top(A); CD.top(B);
cout<<"Your card is a"; A.write_card(); cout<<endl;
cout<<"The computer's card is a"; B.write_card(); cout<<endl;
if(A.get_value()>B.get_value()){UW.push(A);UW.push(B);cout<<"You win this round.";}
else if(B.get_value()>A.get_value()){CW.push(B);CW.push(A);cout<<"Computer wins this round";}
else{T.push(A);T.push(B);cout<<"This round is a tie.";}
UD.pop(); CD.pop();
//see if anybody is out
if((UD.empty()&&UW.empty())||(CD.empty()&&CW.empty())){flag=1;}
else{
if(CD.empty()){
cout<<"Moving computer's win pile to draw pile."<<endl;
while(CW.empty()==false){CW.top(B);CW.pop();CD.push(B);cout<<"Moving";B.write_card();cout<<endl;}
}
if(UD.empty()){
cout<<"Moving your win pile to draw pile."<<endl;
while(UW.empty()==false){UW.top(A);UW.pop();UD.push(A);cout<<"Moving";A.write_card();cout<<endl;}
}
cout<<"Do you want to continue (y/n)?";
cin>>R;
if(R=='n'){flag=1;}
}
}
cout<<"You have"<<UD.size()+UW.size()<<"cards."<<endl;
cout<<"The computer has"<<CD.size()+CW.size()<<"cards."<<endl;
cout<<"There are"<<T.size()<<"cards in the tie pile."<<endl;
if(UD.size()+UW.size()>CD.size()+CW.size()){cout<<"You win!";}
else if(UD.size()+UW.size()<CD.size()+CW.size()){cout<<"You lose!";}
else{cout<<"Tie.";}
}
