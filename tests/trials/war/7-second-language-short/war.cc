// Student  homework2
#include "card.h"
#include "stack.h"
Stack pai[5]; // 0 me draw, 1 me win, 2 PC draw, 3 PC win, 4 same

Card na(int i){ Card c; pai[i].top(c); pai[i].pop(); return c; } // take one
int zong(int i){ return pai[i].size()+pai[i+1].size(); }         // total

void fan(int i){ // reverse win to draw
    if(!pai[i].empty()||pai[i+1].empty()) return;
    cout<<(i?"PC":"Your")<<" draw pile is no card , now reverse win pile :"<<endl;
    while(pai[i+1].size()){
        Card c=na(i+1);
        pai[i].push(c);
        c.write_card();
        cout<<" is move"<<endl;
    }
}
int main(){
    Deck d;
    d.shuffle();
    cout<<"Wash card finish ."<<endl<<"Please input card number :";
    int num;
    while(cin>>num){
        if(num>0&&num<=26) break;
        cout<<"Input is wrong ! Please input again :";
    }
    for(int i=0;i<num;++i){ pai[2].push(d.dealCard()); pai[0].push(d.dealCard()); }
    bool flag=1;
    while(flag){
        char ch='n';
        cout<<"Go on or not ?(y/n):";
        cin>>ch;
        if(ch=='y'){
            Card a=na(0),b=na(2);
            cout<<"You out ";a.write_card();cout<<" , PC out ";b.write_card();cout<<endl;
            if(a.get_value()>b.get_value()){ cout<<"This time you are more big !"<<endl; pai[1].push(a); pai[1].push(b); }
            else if(a.get_value()<b.get_value()){ cout<<"This time PC is more big !"<<endl; pai[3].push(b); pai[3].push(a); }
            else{ cout<<"This time is same big !"<<endl; pai[4].push(a); pai[4].push(b); }
            fan(2);fan(0);
            flag=zong(0)&&zong(2);
        }else flag=0;
    }
    cout<<"You remain "<<zong(0)<<" card , PC remain "<<zong(2)<<" card , same pile have "<<pai[4].size()<<" card"<<endl;
    if(zong(0)>zong(2)) cout<<"Finally you are victory !"<<endl;
    else if(zong(0)<zong(2)) cout<<"Finally you are fail , PC victory !"<<endl;
    else cout<<"Finally is draw !"<<endl;
    return 0;
}
