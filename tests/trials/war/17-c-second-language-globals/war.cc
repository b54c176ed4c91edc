// Homework 2. This program is play the War game with computer.
#include "card.h"
#include "stack.h"
Stack userDraw, userWin, comDraw, comWin, tiePile;
Deck poker;

void playOneTime(){
    Card u, c;
    userDraw.top(u); userDraw.pop();
    comDraw.top(c); comDraw.pop();
    cout<<"You card is "; u.write_card(); cout<<endl;
    cout<<"Computer card is "; c.write_card(); cout<<endl;
    if(u.get_value()>c.get_value()){
        cout<<"This round you are win."<<endl;
        userWin.push(u); userWin.push(c);
    }else if(u.get_value()<c.get_value()){
        cout<<"This round computer is win."<<endl;
        comWin.push(c); comWin.push(u);
    }else{
        cout<<"This round is same, so tie."<<endl;
        tiePile.push(u); tiePile.push(c);
    }
}
void moveCom(){
    Card t;
    cout<<"Now move computer win pile into draw pile."<<endl;
    while(!comWin.empty()){ comWin.top(t); comWin.pop(); comDraw.push(t); cout<<"Move "; t.write_card(); cout<<endl; }
}
void moveUser(){
    Card t;
    cout<<"Now move your win pile into draw pile."<<endl;
    while(!userWin.empty()){ userWin.top(t); userWin.pop(); userDraw.push(t); cout<<"Move "; t.write_card(); cout<<endl; }
}
int main(){
    int num; char yn;
    cout<<"Shuffle the cards."<<endl;
    poker.shuffle();
    cout<<"How many card for each hand (can not more than 26)? ";
    cin>>num;
    while(num<=0||num>=27){ cout<<"The number is not correct, please input again: "; cin>>num; }
    for(int i=1;i<=num;i++){ comDraw.push(poker.dealCard()); userDraw.push(poker.dealCard()); }
    cout<<"Do you want begin to play (y/n)? ";
    cin>>yn;
    while(yn=='y'){
        playOneTime();
        if(comDraw.empty()&&!comWin.empty()) moveCom();
        if(userDraw.empty()&&!userWin.empty()) moveUser();
        if(comDraw.empty()||userDraw.empty()){ cout<<"Somebody have no card, game is finish."<<endl; yn='n'; }
        else{ cout<<"Do you want continue (y/n)? "; cin>>yn; }
    }
    int a=userDraw.size()+userWin.size(), b=comDraw.size()+comWin.size();
    cout<<"You have "<<a<<" card."<<endl<<"Computer have "<<b<<" card."<<endl;
    cout<<"Tie pile have "<<tiePile.size()<<" card."<<endl;
    if(a>b) cout<<"You are winner!"<<endl;
    else if(a<b) cout<<"Computer is winner!"<<endl;
    else cout<<"No winner, it is tie."<<endl;
    return 0;
}
