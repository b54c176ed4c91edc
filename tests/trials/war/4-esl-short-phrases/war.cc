// hw2 Student
#include "stack.h"
#include "card.h"
typedef Stack Pile;
Pile p[5]; // 0 computer draw,1 computer win,2 player draw,3 player win,4 same
int cnt(int k){ return p[k].size()+p[k+1].size(); }
void dao(int k) // reverse the pile
{
    if(p[k].empty()==0||p[k+1].empty()==1) return;
    cout<<(k?"Player":"Computer")<<" hand is no card,now use win card:"<<endl;
    Card tmp;
    while(p[k+1].top(tmp)==success)
    {
        cout<<"move:";tmp.write_card();cout<<endl;
        p[k].push(tmp);p[k+1].pop();
    }
}
int main()
{
    Deck d;int num,flag=1;
    d.shuffle();
    cout<<"Wash card finish!"<<endl<<"Please input card number:";
    while(cin>>num&&(num<=0||num>=27)) cout<<"Input is wrong!Please input again:";
    for(int i=1;i<=num;++i){p[0].push(d.dealCard());p[2].push(d.dealCard());}
    while(flag)
    {
        char op='n';
        cout<<"Whether continue?(y/n):";cin>>op;
        if(op!='y') flag=0;
        else
        {
            Card a,b;
            p[2].top(a);p[2].pop();p[0].top(b);p[0].pop();
            cout<<"Computer out card:";b.write_card();cout<<endl;
            cout<<"Player out card:";a.write_card();cout<<endl;
            if(a.get_value()>b.get_value()){cout<<"This time player is more big!"<<endl;p[3].push(a);p[3].push(b);}
            else if(a.get_value()<b.get_value()){cout<<"This time computer is more big!"<<endl;p[1].push(b);p[1].push(a);}
            else{cout<<"This time is same big!"<<endl;p[4].push(a);p[4].push(b);}
            dao(0);dao(2);
            if(cnt(0)==0||cnt(2)==0) flag=0;
        }
    }
    cout<<"Computer remain "<<cnt(0)<<" card,player remain "<<cnt(2)<<" card,same pile have "<<p[4].size()<<" card"<<endl;
    if(cnt(2)>cnt(0)) cout<<"Finally player get victory!"<<endl;
    else if(cnt(2)<cnt(0)) cout<<"Finally computer get victory!"<<endl;
    else cout<<"Finally is draw!"<<endl;
    return 0;
}
