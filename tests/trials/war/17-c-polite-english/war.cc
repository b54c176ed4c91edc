// Programme for the War game. Kindly compile along with stack.cc and card.cc
#include<string>
#include"stack.h"
enum Result { USER_WON, SYSTEM_WON, DRAWN };
Result compare(Card u, Card s)
{
    if(u.get_value()==s.get_value()) return DRAWN;
    return u.get_value()>s.get_value() ? USER_WON : SYSTEM_WON;
}
void display(string before, Card c) { cout<<before; c.write_card(); cout<<"\n"; }
void addTwo(Stack &s, Card first, Card second) { s.push(first); s.push(second); }
Stack reversed(Stack s)
{
    Stack r; Card c;
    while(s.top(c)==success) { display("Shifting ",c); r.push(c); s.pop(); }
    return r;
}
int main()
{
    Stack d1,w1,d2,w2,t;
    Deck obj;
    int no; char ch;
    obj.shuffle();
    cout<<"Cards are getting shuffled.\nKindly enter no. of cards in each hand (upto 26):- ";
    cin>>no;
    while(no<1||no>26) { cout<<"Wrong input. Kindly enter the same again:- "; cin>>no; }
    for(int i=0;i<no;i++) { d2.push(obj.dealCard()); d1.push(obj.dealCard()); }
    cout<<"Shall we begin the game (y/n):- ";
    cin>>ch;
    while(ch=='y'||ch=='Y')
    {
        Card u,s;
        d1.top(u); d1.pop(); d2.top(s); d2.pop();
        display("Your card is ",u);
        display("Computer's card is ",s);
        switch(compare(u,s))
        {
            case USER_WON: cout<<"You have won this round\n"; addTwo(w1,u,s); break;
            case SYSTEM_WON: cout<<"Computer has won this round\n"; addTwo(w2,s,u); break;
            default: cout<<"This round got tied\n"; addTwo(t,u,s);
        }
        if(d2.empty()&&!w2.empty()) { cout<<"Shifting computer's win pile to draw pile\n"; d2=reversed(w2); w2=Stack(); }
        if(d1.empty()&&!w1.empty()) { cout<<"Shifting your win pile to draw pile\n"; d1=reversed(w1); w1=Stack(); }
        if(d1.empty()||d2.empty()) { cout<<"Cards are over.\n"; ch='n'; }
        else { cout<<"Shall we continue further (y/n):- "; cin>>ch; }
    }
    int x=d1.size()+w1.size(), y=d2.size()+w2.size();
    cout<<"You are having "<<x<<" cards\nComputer is having "<<y<<" cards\nTie pile is having "<<t.size()<<" cards\n";
    if(x>y) cout<<"Hence you are the winner\n";
    else if(y>x) cout<<"Hence computer is the winner\n";
    else cout<<"Hence the match is drawn\n";
    cout<<"Thank you for playing\n";
    return 0;
}
