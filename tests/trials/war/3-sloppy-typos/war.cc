#include "stack.h"
#include "card.h"
#include <iostream>
using namespace std;
int main(){
Deck deck1;
Stack s1,s2,s3,s4,s5; //s1 me s2 my wins s3 comp s4 comp wins s5 ties
int x; char yn; bool flag=true;
cout<<"shufling cards"<<endl;
deck1.shuffle();
cout<<"how many card in each hand(not more then 26)";
cin>>x;
while(x>26||x<=0){
if(x>26)cout<<"thats to many try agian";
else cout<<"thats not enuf try agian";
cin>>x;}
cout<<"deeling"<<endl;
for(int i=0;i<x;i++){s3.push(deck1.dealCard());
  s1.push(deck1.dealCard());}
while(flag==true){
cout<<"do you want to contiue y/n";
cin>>yn;
if(yn!='y')flag=false;
else{
    Card a;Card b;
s1.top(a);s1.pop();s3.top(b);s3.pop();
cout<<"you're card is";a.write_card();cout<<endl;
cout<<"computers card is";b.write_card();cout<<endl;
if(a.get_value()>b.get_value()){cout<<"you win this rond"<<endl;s2.push(a);s2.push(b);}
  else if(b.get_value()>a.get_value()){cout<<"you loose this rond"<<endl;s4.push(b);s4.push(a);}
else{cout<<"its a tye"<<endl;s5.push(a);s5.push(b);}
if(s3.size()==0){
while(s4.size()!=0){s4.top(b);s4.pop();s3.push(b);
cout<<"moveing computers ";b.write_card();cout<<endl;}}
      if(s1.size()==0){
while(s2.size()!=0){s2.top(a);s2.pop();s1.push(a);
cout<<"moveing you're ";a.write_card();cout<<endl;}}
if(s1.size()==0||s3.size()==0)flag=false;
}}
cout<<"you have"<<s1.size()+s2.size()<<"cards"<<endl;
cout<<"compter has"<<s3.size()+s4.size()<<"cards"<<endl;
cout<<"tye pile has"<<s5.size()<<"cards"<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size())cout<<"you win!!!1";
else if(s1.size()+s2.size()==s3.size()+s4.size())cout<<"no body wins";
else cout<<"you loose";
}
