//A. Student
//hw2 war
#include "stack.h"
#include "card.h"
int main(){
Deck d;
Stack pd,pw,cd,cw,t;
Card a,b,temp;
int num;
char yn;
int flag=0;
cout<<"Shuffling cards."<<endl;
d.shuffle();
cout<<"How many cards in each hand (not more than 26)?";
cin>>num;
while(num>26||num<=0){
if(num<=0){cout<<"Please enter a number greater than zero:";}
if(num>26){cout<<"Thats too many cards. Please enter a number less than 27:";}
cin>>num;}
cout<<"Dealing cards."<<endl;
for(int i=1;i<=num*2;i++){
if(i%2==1)cd.push(d.dealCard());
else pd.push(d.dealCard());}
cout<<"Do you want to begin playing (y/n)?";
cin>>yn;
if(yn!='y')flag=1;
while(flag==0){
pd.top(a);cd.top(b);pd.pop();cd.pop();
cout<<"Your card is a ";a.write_card();cout<<endl;
cout<<"The computers card is a ";b.write_card();cout<<endl;
if(a.get_value()>b.get_value()){pw.push(a);pw.push(b);cout<<"You win this round"<<endl;}
if(a.get_value()<b.get_value()){cw.push(b);cw.push(a);cout<<"Computer wins this round"<<endl;}
if(a.get_value()==b.get_value()){t.push(a);t.push(b);cout<<"This round is a tie"<<endl;}
if(cd.size()==0){
if(cw.size()==0){cout<<"Computer has no cards left."<<endl;flag=1;}
else{cout<<"Moving computers win pile to draw pile."<<endl;
while(cw.size()>0){cw.top(temp);cw.pop();cd.push(temp);cout<<"Moving ";temp.write_card();cout<<endl;}}}
if(pd.size()==0){
if(pw.size()==0){cout<<"You have no cards left."<<endl;flag=1;}
else{cout<<"Moving your win pile to draw pile."<<endl;
while(pw.size()>0){pw.top(temp);pw.pop();pd.push(temp);cout<<"Moving ";temp.write_card();cout<<endl;}}}
if(flag==0){
cout<<"Do you want to continue (y/n)?";
cin>>yn;
if(yn!='y')flag=1;}
}
cout<<"You have "<<pd.size()+pw.size()<<" cards."<<endl;
cout<<"The computer has "<<cd.size()+cw.size()<<" cards."<<endl;
cout<<"There are "<<t.size()<<" cards in the tie pile."<<endl;
if(pd.size()+pw.size()>cd.size()+cw.size())cout<<"You win!"<<endl;
else if(pd.size()+pw.size()<cd.size()+cw.size())cout<<"You lose!"<<endl;
else cout<<"Its a tie!"<<endl;
}
