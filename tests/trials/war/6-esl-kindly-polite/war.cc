// Name : Student
// Aim : To implement the War game using stack
#include<iostream>
#include"stack.h"
#include"card.h"
using namespace std;
void shifting(Stack &w,Stack &d);
int main()
{
    Stack ud,uw,sd,sw,t;
    Deck obj;
    Card c1,c2;
    int n,i,flag=1,tot1,tot2;
    char ch;
    obj.shuffle();
    cout<<"\n Shuffling is done successfully";
    cout<<"\n Kindly enter the no. of cards :- ";
    cin>>n;
    while(n<1||n>26)
    {
        cout<<"\n Wrong entry !! Kindly enter upto 26 only :- ";
        cin>>n;
    }
    for(i=0;i<n;i++)
    {
        sd.push(obj.dealCard());
        ud.push(obj.dealCard());
    }
    cout<<"\n "<<n<<" cards each are distributed";
    while(flag==1)
    {
        cout<<"\n Do you wish to proceed further (y/n) :- ";
        cin>>ch;
        if(ch=='y'||ch=='Y')
        {
            ud.top(c1);ud.pop();
            sd.top(c2);sd.pop();
            cout<<"\n You are having :- ";c1.write_card();
            cout<<"\n System is having :- ";c2.write_card();
            if(c1.get_value()>c2.get_value())
            { cout<<"\n This chance is won by you";uw.push(c1);uw.push(c2); }
            else if(c1.get_value()<c2.get_value())
            { cout<<"\n This chance is won by system";sw.push(c2);sw.push(c1); }
            else
            { cout<<"\n Both are same only";t.push(c1);t.push(c2); }
            if(sd.empty()) shifting(sw,sd);
            if(ud.empty()) shifting(uw,ud);
            if(sd.empty()) { cout<<"\n System's cards got over";flag=0; }
            if(ud.empty()) { cout<<"\n Your cards got over";flag=0; }
        }
        else
            flag=0;
    }
    tot1=ud.size()+uw.size();
    tot2=sd.size()+sw.size();
    cout<<"\n No. of cards with you = "<<tot1<<"\n No. of cards with system = "<<tot2<<"\n No. of cards in tie = "<<t.size();
    if(tot1>tot2) cout<<"\n Hence match is won by you";
    else if(tot2>tot1) cout<<"\n Hence match is won by system";
    else cout<<"\n Hence match is draw";
    cout<<"\n Thank you !!";
    return 0;
}
void shifting(Stack &w,Stack &d)
{
    Card temp;
    while(!w.empty())
    {
        w.top(temp);w.pop();d.push(temp);
        cout<<"\n Shifting ";temp.write_card();cout<<" to draw pile";
    }
}
