#include <iostream>
#include "stack.h"
using namespace std;
int main()
{
Deck deck; Stack pd,pw,cd,cw,tp; Card p,c,m; int n; char yn;
deck.shuffle();
ask:
cout<<"ENTER # OF CARDS: ";
cin>>n;
if(n<=0||n>=27){cout<<"BAD NUMBER"<<endl; goto ask;}
for(int i=0;i<n;i++){cd.push(deck.dealCard());pd.push(deck.dealCard());}
again:
cout<<"PLAY? (y/n) ";
cin>>yn;
if(yn=='n'||yn=='N') goto done;
pd.top(p);pd.pop();
cd.top(c);cd.pop();
cout<<"PLAYER CARD = ";p.write_card();cout<<endl;
cout<<"COMP CARD = ";c.write_card();cout<<endl;
if(p.get_value()>c.get_value()){pw.push(p);pw.push(c);cout<<"PLAYER WINS ROUND"<<endl;goto check;}
if(p.get_value()<c.get_value()){cw.push(c);cw.push(p);cout<<"COMP WINS ROUND"<<endl;goto check;}
tp.push(c);tp.push(p);cout<<"TIE ROUND"<<endl;
check:
if(cd.empty())
while(!cw.empty()){cw.top(m);cw.pop();cd.push(m);cout<<"COMP MOVES ";m.write_card();cout<<endl;}
if(pd.empty())
while(!pw.empty()){pw.top(m);pw.pop();pd.push(m);cout<<"PLAYER MOVES ";m.write_card();cout<<endl;}
if(!pd.empty()&&!cd.empty()) goto again;
done:
int P=pd.size()+pw.size();
int C=cd.size()+cw.size();
cout<<"PLAYER TOTAL = "<<P<<endl<<"COMP TOTAL = "<<C<<endl<<"TIE PILE = "<<tp.size()<<endl;
if(P>C)cout<<"PLAYER WINS GAME"<<endl;
if(C>P)cout<<"COMP WINS GAME"<<endl;
if(C==P)cout<<"NO WINNER"<<endl;
return 0;
}
