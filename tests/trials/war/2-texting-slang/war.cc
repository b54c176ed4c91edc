// war lol
// Student
#include <bits/stdc++.h>
#include "stack.h"
#define sz(a,b) (a.size()+b.size())
#define grab(s,c) s.top(c); s.pop()

void yeet(Stack& w, Stack& d, string who){
    if(d.size()||!w.size()) return;
    cout<<who<<" pile go flip\n";
    while(w.size()){ Card c; grab(w,c); d.push(c); cout<<"  +"; c.write_card(); cout<<"\n"; }
}
int main(){
    Stack a,aw,b,bw,rip;
    Deck dk; dk.shuffle();
    int n;
    cout<<"yo how many cards u want ";
    while(cin>>n&&(n<1||n>26)) cout<<"bruh. 1-26. ";
    for(int i=0;i<n;i++){ b.push(dk.dealCard()); a.push(dk.dealCard()); }
    string s;
    while(true){
        cout<<"u in? y/n ";
        if(!(cin>>s)||s[0]=='n') break;
        Card x,y;
        grab(a,x); grab(b,y);
        cout<<"u: "; x.write_card(); cout<<"\npc: "; y.write_card(); cout<<"\n";
        if(x.get_value()>y.get_value()){ cout<<"ez W for u\n"; aw.push(x); aw.push(y); }
        else if(x.get_value()<y.get_value()){ cout<<"oof pc got that one\n"; bw.push(y); bw.push(x); }
        else{ cout<<"same lol\n"; rip.push(x); rip.push(y); }
        yeet(bw,b,"pc"); yeet(aw,a,"ur");
        if(!a.size()||!b.size()) break;
    }
    cout<<"u got "<<sz(a,aw)<<", pc got "<<sz(b,bw)<<", "<<rip.size()<<" tied\n";
    if(sz(a,aw)>sz(b,bw)) cout<<"gg u won\n";
    else if(sz(a,aw)<sz(b,bw)) cout<<"gg u lost\n";
    else cout<<"gg its a tie\n";
}
