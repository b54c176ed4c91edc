#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;
int main(){
Deck d; Stack s1,s2,s3,s4,s5; //s1 s2 are mine s3 s4 comp
Card x,y,z;
int num;
char yn;
cout<<"shufling"<<endl;
d.shuffle();
cout<<"how meny cards";
cin>>num;
while(num>26||num<1){
if(num>26)cout<<"to many try agian";
else cout<<"not enuf try agian";
cin>>num;}
for(int i=0;i<num;i++){
s3.push(d.dealCard());
  s1.push(d.dealCard());}
cout<<"play?";
cin>>yn;
while(yn=='y'){
s1.top(x);s3.top(y);s1.pop();s3.pop();
cout<<"you got";x.write_card();cout<<endl;
cout<<"computor got";y.write_card();cout<<endl;
if(x.get_value()>y.get_value()){cout<<"you one the round"<<endl;s2.push(x);s2.push(y);}
else if(x.get_value()<y.get_value()){
    cout<<"you loose the round"<<endl;s4.push(y);s4.push(x);}
else{cout<<"its a tye"<<endl;s5.push(x);s5.push(y);}
if(s3.size()==0){
while(s4.size()>0){s4.top(z);s4.pop();s3.push(z);cout<<"moveing computors ";z.write_card();cout<<endl;}
}
if(s1.size()==0){
while(s2.size()>0){s2.top(z);s2.pop();s1.push(z);cout<<"moveing youre ";z.write_card();cout<<endl;}
}
if(s1.size()==0||s3.size()==0)yn='n';
else{cout<<"contiue?";cin>>yn;}
}
cout<<"you have"<<s1.size()+s2.size()<<"cards computor has"<<s3.size()+s4.size()<<"cards and "<<s5.size()<<" tyed"<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size())cout<<"your the winer"<<endl;
else if(s1.size()+s2.size()<s3.size()+s4.size())cout<<"computor is the winer"<<endl;
else cout<<"no winer"<<endl;
}
