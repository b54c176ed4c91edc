#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;
int main(){
Deck d; Stack s1,s2,s3,s4,s5; Card c1,c2,temp;
int num; char yn;
cout<<"Shufling cards"<<endl;
d.shuffle();
cout<<"how many cards in each hand(not more then 26)";
cin>>num;
while(num>26||num<1){
if(num>26)cout<<"thats to many cards try agian ";
else cout<<"has to be more then 0 ";
cin>>num;}
cout<<"Dealling"<<endl;
for(int i=0;i<num;i++){s3.push(d.dealCard());
s1.push(d.dealCard());}
cout<<"do you want to begining playing(y/n)";cin>>yn;
int flag=0;
while(yn=='y'&&flag==0){
s1.top(c1);s3.top(c2);s1.pop();s3.pop();
cout<<"You're card is a";c1.write_card();cout<<endl;
cout<<"the computers card is a";c2.write_card();cout<<endl;
  if(c1.get_value()>c2.get_value()){cout<<"you win this roud"<<endl;s2.push(c1);s2.push(c2);}
  else if(c1.get_value()<c2.get_value()){cout<<"you loose this roud"<<endl;s4.push(c2);s4.push(c1);}
else{cout<<"its a tie"<<endl;s5.push(c1);s5.push(c2);}
if(s3.empty()){
  while(!s4.empty()){s4.top(temp);s4.pop();s3.push(temp);cout<<"moveing computers ";temp.write_card();cout<<endl;}}
if(s1.empty()){
  while(!s2.empty()){s2.top(temp);s2.pop();s1.push(temp);cout<<"moveing your ";temp.write_card();cout<<endl;}}
if(s1.empty()||s3.empty())flag=1;
else{cout<<"contiue?(y/n)";cin>>yn;}
}
cout<<"you have "<<s1.size()+s2.size()<<"cards"<<endl;
cout<<"compter has "<<s3.size()+s4.size()<<"cards"<<endl;
cout<<"tie pile has "<<s5.size()<<"cards"<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size())cout<<"you win!!"<<endl;
else if(s1.size()+s2.size()<s3.size()+s4.size())cout<<"you loose"<<endl;
else cout<<"tie game"<<endl;
}
