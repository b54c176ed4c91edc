//Student
//war game for cs132
#include "stack.h"
#include "card.h"
Stack mydraw,mywin,compdraw,compwin,tiepile;
Card mycard,compcard;

void iwin(){ cout<<"Woohoo, you got this round!!"<<endl; mywin.push(mycard); mywin.push(compcard); }
void compwins(){ cout<<"Aww, the computer got this round."<<endl; compwin.push(compcard); compwin.push(mycard); }
void tied(){ cout<<"Whoa, a tie!!"<<endl; tiepile.push(mycard); }
void switchpiles(Stack &w,Stack &d){
  Card t;
  while(!w.empty()){ w.top(t); cout<<"Switching the "; t.write_card(); cout<<endl; d.push(t); w.pop(); }
}

int main(){
  Deck d;
  d.shuffle();
  int num;
  char yes;
  cout<<"Hello and welcome to my War game!! I hope you like it!"<<endl<<"First, how many cards do you want (26 or less)? ";
  cin>>num;
  while(num>26||num<1){ cout<<"Oops!! Pick 1-26 please: "; cin>>num; }
  for(int i=0;i<num;i++){ compdraw.push(d.dealCard()); mydraw.push(d.dealCard()); }
  cout<<"Great!! Ready to start (y/n)? ";
  cin>>yes;
  while(yes=='y'){
    mydraw.top(mycard); mydraw.pop();
    compdraw.top(compcard); compdraw.pop();
    cout<<"You picked up the "; mycard.write_card(); cout<<"!"<<endl;
    cout<<"The computer picked up the "; compcard.write_card(); cout<<"!"<<endl;
    if(mycard.get_value()>compcard.get_value()) iwin();
    else if(mycard.get_value()<compcard.get_value()) compwins();
    else tied();
    if(compdraw.empty()&&!compwin.empty()){ cout<<"The computer needs its win pile!"<<endl; switchpiles(compwin,compdraw); }
    if(mydraw.empty()&&!mywin.empty()){ cout<<"You need your win pile!"<<endl; switchpiles(mywin,mydraw); }
    if(mydraw.empty()||compdraw.empty()) yes='n';
    else { cout<<"Having fun? Keep going (y/n)? "; cin>>yes; }
  }
  int me=mydraw.size()+mywin.size();
  int comp=compdraw.size()+compwin.size();
  cout<<"All done! You ended up with "<<me<<" cards and the computer ended up with "<<comp<<"."<<endl;
  cout<<"The tie pile ended up with "<<tiepile.size()<<"."<<endl;
  if(me>comp) cout<<"That means YOU WIN!!"<<endl;
  else if(me<comp) cout<<"That means the computer wins :("<<endl;
  else cout<<"That means it's a tie!"<<endl;
}
