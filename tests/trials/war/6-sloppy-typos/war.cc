#include <iostream>
#include "stack.h"
#include "card.h"
int main(){
Stack s1,s2,s3,s4,s5;
Deck deck; Card x,y,z;
int num; char ans;
cout<<"shufling"<<endl;
deck.shuffle();
cout<<"how many cards do u want";
cin>>num;
while(num>26||num<1){
if(num>26)cout<<"to many try agian";
else cout<<"not enuf try agian";
cin>>num;}
for(int i=0;i<num;i++){
s3.push(deck.dealCard());
    s1.push(deck.dealCard());}
cout<<"redy? y or n";
cin>>ans;
while(ans=='y'){
s1.top(x);s3.top(y);
s1.pop();s3.pop();
cout<<"you're card is";x.write_card();
cout<<endl<<"compters card is";y.write_card();cout<<endl;
if(x.get_value()>y.get_value()){cout<<"u won"<<endl;s2.push(x);s2.push(y);}
else if(x.get_value()<y.get_value()){cout<<"you loose"<<endl;s4.push(y);s4.push(x);}
  else{cout<<"its a tye"<<endl;s5.push(x);s5.push(y);}
//flip
if(s3.size()==0){
while(s4.size()!=0){s4.top(z);s4.pop();s3.push(z);
cout<<"moveing ";z.write_card();cout<<endl;}}
if(s1.size()==0){
while(s2.size()!=0){s2.top(z);s2.pop();s1.push(z);
cout<<"moveing ";z.write_card();cout<<endl;}}
if(s1.size()==0||s3.size()==0)ans='n';
else{cout<<"contiune?";cin>>ans;}
}
cout<<"you got"<<s1.size()+s2.size()<<"cards"<<endl;
cout<<"compter got"<<s3.size()+s4.size()<<"cards"<<endl;
cout<<"tye pile got"<<s5.size()<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size())cout<<"YOUR THE WINER";
else if(s1.size()+s2.size()<s3.size()+s4.size())cout<<"COMPTER IS THE WINER";
else cout<<"no winer";
}
