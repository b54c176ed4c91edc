#include "stack.h"
#include "card.h"
#include <iostream>
using namespace std;

Stack mydraw,mywin,compdraw,compwin,ties;
void movecards(Stack &x,Stack &y){
  Card temp;
    while(x.empty()==false){
  x.top(temp);
  cout<<"moveing ";temp.write_card();cout<<endl;
      y.push(temp);
  x.pop();}
}
int main()
{
  Deck thedeck; int num; char yn; int flag=0;
  thedeck.shuffle();
  cout<<"shufling..."<<endl<<"how many cards do u want";
  cin>>num;
  while(num>26||num<1){
    cout<<"cant do that many, agian";
    cin>>num;}
  for(int i=0;i<num;i++){compdraw.push(thedeck.dealCard());
    mydraw.push(thedeck.dealCard());}
  cout<<"delt. ready?(y/n)";
  cin>>yn;
  if(yn=='n')flag=1;
  while(flag==0){
    Card c1,c2;
    mydraw.top(c1);compdraw.top(c2);
    mydraw.pop();compdraw.pop();
    //cout<<c1.get_value()<<" "<<c2.get_value()<<endl;
    cout<<"you're card is";c1.write_card();cout<<endl;
    cout<<"computors card is ";c2.write_card();cout<<endl;
    if(c1.get_value()>c2.get_value()){
      cout<<"u won this one"<<endl;
      mywin.push(c1);mywin.push(c2);}
    else if(c1.get_value()<c2.get_value()){
	cout<<"you loose this one"<<endl;
	compwin.push(c2);compwin.push(c1);}
    else{cout<<"its a tye"<<endl;
      ties.push(c1);ties.push(c2);}
    if(compdraw.empty())movecards(compwin,compdraw);
    if(mydraw.empty())movecards(mywin,mydraw);
    if(mydraw.empty()||compdraw.empty())flag=1;
    else{
    cout<<"contiune?(y/n)";cin>>yn;
    if(yn=='n')flag=1;}
  }
  int x=mydraw.size()+mywin.size();
  int y=compdraw.size()+compwin.size();
  cout<<"you have "<<x<<"cards and computor has "<<y<<"cards, "<<ties.size()<<" got tied"<<endl;
  if(x>y)cout<<"YOU WON!!!1"<<endl;
  if(y>x)cout<<"you loose the game"<<endl;
  if(x==y)cout<<"nobody wins"<<endl;
}
