// homework2 war game. my English not good, please forgive
#include "stack.h"
#include "card.h"
Stack A1,A2,B1,B2,P; //A is people B is computer
void dao(Stack&x,Stack&y,const char*s)
{
    Card t;
    if(!y.empty()||x.empty()) return;
    cout<<s<<" hand is no card,use win card:"<<endl;
    while(!x.empty()){x.top(t);x.pop();y.push(t);cout<<"move:";t.write_card();cout<<endl;}
}
int main()
{
    Deck D;D.shuffle();
    int n;char op;
    cout<<"Wash card finish.Please input card number:";
    while(cin>>n)
    {
        if(n>26) cout<<"Number too big!Input again:";
        else if(n<=0) cout<<"Number too small!Input again:";
        else break;
    }
    for(int i=1;i<=n;i++){B1.push(D.dealCard());A1.push(D.dealCard());}
    cout<<"Whether begin?(y/n):";
    while(cin>>op&&op=='y')
    {
        Card a,b;
        A1.top(a);A1.pop();B1.top(b);B1.pop();
        cout<<"You out:";a.write_card();cout<<endl<<"Computer out:";b.write_card();cout<<endl;
        if(a.get_value()>b.get_value()){cout<<"This time you are more big!"<<endl;A2.push(a);A2.push(b);}
        else if(a.get_value()<b.get_value()){cout<<"This time computer is more big!"<<endl;B2.push(b);B2.push(a);}
        else{cout<<"This time same big!"<<endl;P.push(a);P.push(b);}
        dao(B2,B1,"Computer");dao(A2,A1,"Your");
        if(A1.empty()||B1.empty()) break;
        cout<<"Whether go on?(y/n):";
    }
    int x=A1.size()+A2.size(),y=B1.size()+B2.size();
    cout<<"Game is over.You left "<<x<<" card,computer left "<<y<<" card,tie have "<<P.size()<<" card."<<endl;
    if(x>y) cout<<"Finally you are win!"<<endl;
    else if(x<y) cout<<"Finally you are fail!"<<endl;
    else cout<<"Finally no one win!"<<endl;
    return 0;
}
