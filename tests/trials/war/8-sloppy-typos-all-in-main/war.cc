#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;
int main(){
Deck d;
Stack s1,s2,s3,s4,s5;
Card c1,c2,temp;
int x;
char yn;
int flag=0;
d.shuffle();
cout<<"shufling"<<endl<<"how meny cards";
cin>>x;
while(x>26||x<1){
if(x>26)cout<<"to many try agian";
else cout<<"not enuf try agian";
cin>>x;}
for(int i=0;i<x;i++){s3.push(d.dealCard());s1.push(d.dealCard());}
while(flag==0){
cout<<"contiue?";
cin>>yn;
if(yn!='y')flag=1;
else{
s1.top(c1);s3.top(c2);s1.pop();s3.pop();
cout<<"youre card ";c1.write_card();
cout<<"computors card ";c2.write_card();cout<<endl;
if(c1.get_value()>c2.get_value()){cout<<"u won"<<endl;s2.push(c1);s2.push(c2);}
else if(c1.get_value()<c2.get_value()){cout<<"u loose"<<endl;s4.push(c2);s4.push(c1);}
  else{cout<<"its a tye"<<endl;s5.push(c1);s5.push(c2);}
if(s3.size()==0){
while(s4.size()!=0){s4.top(temp);s3.push(temp);s4.pop();cout<<"moveing ";temp.write_card();cout<<endl;}}
if(s1.size()==0){
while(s2.size()!=0){s2.top(temp);s1.push(temp);s2.pop();cout<<"moveing ";temp.write_card();cout<<endl;}}
if(s1.size()==0||s3.size()==0)flag=1;
}}
cout<<"u have"<<s1.size()+s2.size()<<"computor has"<<s3.size()+s4.size()<<"tye pile has"<<s5.size()<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size())cout<<"u won the hole game";
else if(s1.size()+s2.size()<s3.size()+s4.size())cout<<"computor won the hole game";
else cout<<"noone won";
}
