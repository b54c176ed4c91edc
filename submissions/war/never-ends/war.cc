//never ends
//hw2
#include "stack.h"
Stack ud,uw,cd,cw,t;
void flip(Stack &w,Stack &d,const char *who){
if(!d.empty()||w.empty())return;
cout<<"Moving "<<who<<" win pile to draw pile."<<endl;
Card c;
while(!w.empty()){
w.top(c);w.pop();d.push(c);
cout<<"Moving ";c.write_card();cout<<endl;
}
}
int main(){
Deck d;
d.shuffle();
int n=0;
cout<<"How many cards? ";
while(cin>>n&&(n<1||n>26))cout<<"1 to 26 please: ";
while(n-->0){cd.push(d.dealCard());ud.push(d.dealCard());}
char a='y';
while(a=='y'){
if(ud.empty()||cd.empty())continue; //someone is out so skip the round
cout<<"Continue (y/n)? ";
a='n';
cin>>a;
if(a!='y')break;
Card u,c;
ud.top(u);ud.pop();cd.top(c);cd.pop();
cout<<"Your card is a ";u.write_card();cout<<endl;
cout<<"Computer's card is a ";c.write_card();cout<<endl;
if(u.get_value()>c.get_value()){cout<<"You win this round"<<endl;uw.push(u);uw.push(c);}
else if(u.get_value()<c.get_value()){cout<<"Computer wins this round"<<endl;cw.push(c);cw.push(u);}
else{cout<<"Tie"<<endl;t.push(u);t.push(c);}
flip(cw,cd,"computer's");
flip(uw,ud,"your");
}
int x=ud.size()+uw.size(),y=cd.size()+cw.size();
cout<<"You have "<<x<<" cards"<<endl<<"Computer has "<<y<<" cards"<<endl<<"Tie pile has "<<t.size()<<" cards"<<endl;
cout<<(x>y?"You win!":x<y?"Computer wins!":"Tie game")<<endl;
}
