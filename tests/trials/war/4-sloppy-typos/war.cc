#include<iostream>
#include"stack.h"
#include"card.h"
int main()
{
Deck d;Stack s1,s2,s3,s4,s5;
Card c1,c2,c3;
int x;char y='n';bool f=true;
d.shuffle();
cout<<"shufling..."<<endl;
cout<<"how many card do u want ";cin>>x;
while(x>26||x<1){
if(x>26)cout<<"to many try agian ";
else cout<<"not enuf try agian ";
cin>>x;}
for(int i=0;i<x;i++){
s3.push(d.dealCard());
   s1.push(d.dealCard());}
while(f==true){
cout<<"contine? y/n ";y='n';cin>>y;
if(y=='y'){
s1.top(c1);s1.pop();s3.top(c2);s3.pop();
cout<<"youre card is";c1.write_card();cout<<endl;
cout<<"computers card is";c2.write_card();cout<<endl;
if(c1.get_value()>c2.get_value()){
cout<<"u won the roud"<<endl;s2.push(c1);s2.push(c2);}
else if(c1.get_value()<c2.get_value()){
      cout<<"u loose the roud"<<endl;s4.push(c2);s4.push(c1);}
else{cout<<"its a tye"<<endl;s5.push(c1);s5.push(c2);}
if(s3.size()==0){
while(s4.size()!=0){s4.top(c3);s4.pop();s3.push(c3);cout<<"moveing computers ";c3.write_card();cout<<endl;}}
if(s1.size()==0){
while(s2.size()!=0){s2.top(c3);s2.pop();s1.push(c3);cout<<"moveing youre ";c3.write_card();cout<<endl;}}
if(s1.size()==0||s3.size()==0)f=false;
}
else f=false;
}
cout<<"u have "<<s1.size()+s2.size()<<"cards"<<endl;
cout<<"compter has "<<s3.size()+s4.size()<<"cards"<<endl;
cout<<"tye pile has "<<s5.size()<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size())cout<<"your the winer!!"<<endl;
else if(s1.size()+s2.size()<s3.size()+s4.size())cout<<"compter is the winer"<<endl;
else cout<<"no winer"<<endl;
}
