#include "stack.h"
#include "card.h"
int main(){
Deck d;Stack my,mywin,comp,compwin,tie;Card a,b,c;int n;char yn;
d.shuffle();
cout<<"shufling\nhow meny cards";cin>>n;
while(n>26||n<1){cout<<"no thats not alowed agian";cin>>n;}
for(int i=0;i<n;i++){comp.push(d.dealCard());
my.push(d.dealCard());}
cout<<"start?";cin>>yn;
while(yn=='y'){
my.top(a);comp.top(b);my.pop();comp.pop();
cout<<"ur card is";a.write_card();cout<<endl<<"computors card is";b.write_card();cout<<endl;
if(a.get_value()>b.get_value()){cout<<"u win"<<endl;mywin.push(a);mywin.push(b);}
  else if(a.get_value()<b.get_value()){cout<<"u loose"<<endl;compwin.push(b);compwin.push(a);}
else{cout<<"its a tye"<<endl;tie.push(a);tie.push(b);}
if(comp.empty()){while(!compwin.empty()){compwin.top(c);comp.push(c);compwin.pop();cout<<"moveing ";c.write_card();cout<<endl;}}
    if(my.empty()){while(!mywin.empty()){mywin.top(c);my.push(c);mywin.pop();cout<<"moveing ";c.write_card();cout<<endl;}}
if(my.empty()||comp.empty())yn='n';
else{cout<<"contiue?";cin>>yn;}
}
int x=my.size()+mywin.size();int y=comp.size()+compwin.size();
cout<<"u have"<<x<<"cards computor has"<<y<<"cards tye pile has"<<tie.size()<<endl;
if(x>y)cout<<"u win the hole game";
if(x<y)cout<<"u loose the hole game";
if(x==y)cout<<"noone wins";
}
