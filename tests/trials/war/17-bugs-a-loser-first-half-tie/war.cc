#include "stack.h"
#define SHOW(m,c) cout<<m, c.write_card(), cout<<endl
int main(){
    Deck dk; dk.shuffle();
    Stack d[2], w[2], t;   //0 you 1 computer
    int n;
    while(cout<<"deal count? " && cin>>n && (n<1||n>26)) cout<<"try 1 to 26"<<endl;
    for(int i=0;i<n;i++){ d[1].push(dk.dealCard()); d[0].push(dk.dealCard()); }
    char q;
    while(d[0].size()>0 && d[1].size()>0){
        cout<<"one more? (y/n) "; cin>>q;
        if(q=='n') break;
        Card a,b;
        d[0].top(a); d[1].top(b); d[0].pop(); d[1].pop();
        SHOW("you flipped ",a);
        SHOW("computer flipped ",b);
        if(a.get_value()>b.get_value()){
            w[0].push(b); w[0].push(a); cout<<"you win this time"<<endl;
        }else if(b.get_value()>a.get_value()){
            w[1].push(a); w[1].push(b); cout<<"computer wins this time"<<endl;
        }else{
            t.push(a); cout<<"tie this time"<<endl;
        }
        for(int k=1;k>=0;k--)
            if(d[k].empty())
                while(w[k].top(a)==success){ w[k].pop(); d[k].push(a); SHOW("  to draw pile: ",a); }
    }
    int y=d[0].size()+w[0].size(), c=d[1].size()+w[1].size();
    cout<<"you "<<y<<", computer "<<c<<", tie pile "<<t.size()<<endl;
    if(y==c) cout<<"tie overall"<<endl;
    else cout<<(y>c?"you win":"computer wins")<<" overall"<<endl;
}
