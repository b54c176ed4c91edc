//Student
//hw 2 war
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;
int main(){
Deck d;
Stack s1,s2,s3,s4,s5; //my draw, my win, comp draw, comp win, tie
Card a,b,t;
int n;
char ans;
bool done=false;
cout<<"Shuffling cards."<<endl;
d.shuffle();
cout<<"How many cards in each hand (not more than 26)? ";
cin>>n;
while(n>26||n<=0){
if(n>26){cout<<"That's too many cards. Please enter a number less than 27: ";}
else{cout<<"Please enter a number greater than zero: ";}
cin>>n;
}
cout<<"Dealing cards."<<endl;
for(int i=1;i<=n;i++){
s3.push(d.dealCard());
s1.push(d.dealCard());
}
cout<<"Do you want to begin playing (y/n)? ";
cin>>ans;
while(ans=='y'&&done==false){
s1.top(a); s1.pop();
s3.top(b); s3.pop();
cout<<"Your card is a "; a.write_card(); cout<<endl;
cout<<"The computers card is a "; b.write_card(); cout<<endl;
if(a.get_value()>b.get_value()){
cout<<"You win this round."<<endl;
s2.push(a); s2.push(b);
}
if(a.get_value()<b.get_value()){
cout<<"Computer wins this round."<<endl;
s4.push(b); s4.push(a);
}
if(a.get_value()==b.get_value()){
cout<<"This round is a tie."<<endl;
s5.push(a); s5.push(b);
}
if(s3.size()==0){
if(s4.size()==0){
cout<<"Computer has no cards left."<<endl;
done=true;
}else{
cout<<"Moving computers win pile to draw pile."<<endl;
while(s4.size()>0){
s4.top(t); s4.pop(); s3.push(t);
cout<<"Moving "; t.write_card(); cout<<endl;
}}}
if(s1.size()==0){
if(s2.size()==0){
cout<<"You have no cards left."<<endl;
done=true;
}else{
cout<<"Moving your win pile to draw pile."<<endl;
while(s2.size()>0){
s2.top(t); s2.pop(); s1.push(t);
cout<<"Moving "; t.write_card(); cout<<endl;
}}}
if(done==false){
cout<<"Do you want to continue (y/n)? ";
cin>>ans;
}
}
cout<<"You have "<<s1.size()+s2.size()<<" cards."<<endl;
cout<<"The computer has "<<s3.size()+s4.size()<<" cards."<<endl;
cout<<"There are "<<s5.size()<<" cards in the tie pile."<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size()) cout<<"You win!"<<endl;
else if(s1.size()+s2.size()==s3.size()+s4.size()) cout<<"Its a tie!"<<endl;
else cout<<"You lose!"<<endl;
}
