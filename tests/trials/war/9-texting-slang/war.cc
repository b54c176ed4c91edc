#include "stack.h"
#include "card.h"
// it works dont touch
Card yoink(Stack &s){ Card c; s.top(c); s.pop(); return c; }
void yeet(Stack &a, Stack &b){ while(!a.empty()){ Card c=yoink(a); c.write_card(); cout<<" goes back in\n"; b.push(c);} }
int main(){
    Stack u,uw,bot,botw,trash; Deck d; d.shuffle();
    int n; cout<<"yo how many cards u want "; cin>>n;
    while(n<1||n>26){ cout<<"bruh. 1 to 26 "; cin>>n; }
    for(int i=n;i>0;i--){ bot.push(d.dealCard()); u.push(d.dealCard()); }
    while(true){
        char c='n'; cout<<"u down? y/n "; cin>>c;
        if(c!='y') break;
        Card x=yoink(u), y=yoink(bot);
        cout<<"u got "; x.write_card(); cout<<"\ncomputer got "; y.write_card(); cout<<"\n";
        if(x.get_value()>y.get_value()){ cout<<"W for u\n"; uw.push(x); uw.push(y); }
        else if(x.get_value()<y.get_value()){ cout<<"oof computer took that one\n"; botw.push(y); botw.push(x); }
        else { cout<<"lol tie\n"; trash.push(x); trash.push(y); }
        if(!bot.size()&&botw.size()){ cout<<"computer reloading\n"; yeet(botw,bot); }
        if(!u.size()&&uw.size()){ cout<<"ur reloading\n"; yeet(uw,u); }
        if(!u.size()||!bot.size()) break;
    }
    int a=u.size()+uw.size(), b=bot.size()+botw.size();
    cout<<"ok so u have "<<a<<" computer has "<<b<<" and "<<trash.size()<<" got tied\n";
    cout<<(a>b?"u won gg":a<b?"u lost rip":"its a tie lol")<<"\n";
}
