//war game by Student
#include "card.h"
#include "stack.h"
#define MAX 26
Card take(Stack *s){ Card c; s->top(c); s->pop(); return c; }
void reload(Stack *w, Stack *d, const char *who){
    if(d->size()>0) return;
    while(w->size()>0){
        Card c=take(w);
        d->push(c);
        cout<<who<<" reloads "; c.write_card(); cout<<"\n";
    }
}
int main(){
    Stack hero,heroW,bot,botW,dead;
    Deck dk; dk.shuffle();
    int amt; char k;
    cout<<">>>>> W A R <<<<<\nchoose ur ammo (1-26): "; cin>>amt;
    while(amt<1||amt>MAX){ cout<<"nope. 1-26: "; cin>>amt; }
    for(;amt>0;amt--){ bot.push(dk.dealCard()); hero.push(dk.dealCard()); }
    bool alive=true;
    while(alive){
        cout<<"FIGHT? y/n "; cin>>k;
        if(k!='y'){ alive=false; continue; }
        Card h=take(&hero), b=take(&bot);
        cout<<"You attack with "; h.write_card();
        cout<<"\nBot attacks with "; b.write_card();
        if(h.get_value()>b.get_value()){ cout<<"\nBOOM you win the battle\n"; heroW.push(h); heroW.push(b); }
        else if(h.get_value()<=b.get_value()){ cout<<"\nOUCH bot wins the battle\n"; botW.push(b); botW.push(h); }
        else { cout<<"\nCLANG its a tie\n"; dead.push(h); dead.push(b); }
        reload(&botW,&bot,"Bot");
        reload(&heroW,&hero,"Player");
        if(hero.empty()||bot.empty()) alive=false;
    }
    int x=hero.size()+heroW.size(), y=bot.size()+botW.size();
    cout<<"\nYou: "<<x<<" | Bot: "<<y<<" | Ties: "<<dead.size()<<"\n";
    if(x>y) cout<<"VICTORY\n"; else if(x<y) cout<<"DEFEAT\n"; else cout<<"STALEMATE\n";
}
