#include "card.h"
#include "stack.h"
int main(){
Deck d;
Stack s1,s2,s3,s4,s5;
Card x,y;
int n,done=0;
char c;
cout<<"shufling"<<endl;
d.shuffle();
cout<<"how many cards"<<endl;
cin>>n;
while(n>26||n<=0){
cout<<"cant do that try agian"<<endl;
cin>>n;}
for(int i=0;i<n;i++){
s3.push(d.dealCard());
s1.push(d.dealCard());}
while(done==0){
cout<<"contiue?y/n"<<endl;
cin>>c;
if(c!='y')done=1;
else{
s1.top(x);s1.pop();
s3.top(y);s3.pop();
cout<<"ur card is";x.write_card();cout<<endl;
cout<<"computors card is";y.write_card();cout<<endl;
if(x.get_value()>y.get_value()){cout<<"u won"<<endl;s2.push(x);s2.push(y);}
else if(x.get_value()<y.get_value()){cout<<"computor won"<<endl;s4.push(y);s4.push(x);}
else{cout<<"its a tye"<<endl;s5.push(x);s5.push(y);}
  if(s3.empty()){
  while(!s4.empty()){s4.top(y);s4.pop();s3.push(y);
  cout<<"moveing computors ";y.write_card();cout<<endl;}}
  if(s1.empty()){
  while(!s2.empty()){s2.top(x);s2.pop();s1.push(x);
  cout<<"moveing ur ";x.write_card();cout<<endl;}}
if(s1.empty()||s3.empty())done=1;
}}
cout<<"u have "<<s1.size()+s2.size()<<"cards"<<endl;
cout<<"computor has "<<s3.size()+s4.size()<<"cards"<<endl;
cout<<"tye pile has "<<s5.size()<<endl;
if(s1.size()+s2.size()>s3.size()+s4.size())cout<<"u are the winer"<<endl;
else if(s1.size()+s2.size()<s3.size()+s4.size())cout<<"computor is the winer"<<endl;
else cout<<"no winer"<<endl;
}
