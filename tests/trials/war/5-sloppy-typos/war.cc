#include<iostream>
#include"stack.h"
#include"card.h"
using namespace std;
int main(){
Deck d;
Stack s1,s2,s3,s4,s5; //s1 s2 me s3 s4 comp
Card a,b,temp;
int x;char yn;
cout<<"shufling cards"<<endl;
d.shuffle();
cout<<"how many card do you wnat";
cin>>x;
while(x>26||x<1){
if(x>26)cout<<"to many try agian";
else cout<<"not enought try agian";
cin>>x;}
cout<<"deeling"<<endl;
for(int i=0;i<x;i++){
s3.push(d.dealCard());
   s1.push(d.dealCard());}
cout<<"do you wanna play";
cin>>yn;
while(yn=='y'){
s1.top(a);s1.pop();
s3.top(b);s3.pop();
cout<<"youre card is ";a.write_card();cout<<endl;
cout<<"computers card is ";b.write_card();cout<<endl;
if(a.get_value()>b.get_value()){
cout<<"you win the roud"<<endl;
s2.push(a);s2.push(b);}
   else if(a.get_value()<b.get_value()){
   cout<<"you loose the roud"<<endl;
s4.push(b);s4.push(a);}
else{cout<<"its a tie"<<endl;
s5.push(a);s5.push(b);}
if(s3.size()==0&&s4.size()!=0){
cout<<"moveing computers cards"<<endl;
while(s4.size()!=0){s4.top(temp);s4.pop();s3.push(temp);
cout<<"moveing ";temp.write_card();cout<<endl;}}
if(s1.size()==0&&s2.size()!=0){
cout<<"moveing youre cards"<<endl;
while(s2.size()!=0){s2.top(temp);s2.pop();s1.push(temp);
cout<<"moveing ";temp.write_card();cout<<endl;}}
if(s1.size()==0||s3.size()==0)yn='n';
else{cout<<"contiune?";cin>>yn;}
}
cout<<"you have"<<s1.size()+s2.size()<<"cards"<<endl;
cout<<"compuer has"<<s3.size()+s4.size()<<"cards"<<endl;
cout<<"tie pile has"<<s5.size()<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size())cout<<"you win!!1";
else if(s1.size()+s2.size()<s3.size()+s4.size())cout<<"you loose";
else cout<<"tie";
}
