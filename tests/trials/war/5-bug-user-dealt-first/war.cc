//Student
//cs132 hw 2
#include "card.h"
#include "stack.h"
struct Table { Stack you, youWon, pc, pcWon, even; };

void deal(Table &t, int n){
    Deck d;
    d.shuffle();
    while(n > 0){
        t.you.push(d.dealCard());
        t.pc.push(d.dealCard());
        n--;
    }
}
void swapOver(Stack &a, Stack &b){
    Card c;
    while(!a.top(c)){ b.push(c); a.pop(); cout << ">>   "; c.write_card(); cout << " moved\n"; }
}
void battle(Table &t){
    Card y, p;
    t.you.top(y); t.pc.top(p);
    t.you.pop(); t.pc.pop();
    cout << ">> YOU: "; y.write_card(); cout << "     PC: "; p.write_card(); cout << "\n";
    if(y.get_value() > p.get_value()){ t.youWon.push(y); t.youWon.push(p); cout << ">> Point for you\n"; }
    else if(y.get_value() == p.get_value()){ t.even.push(y); t.even.push(p); cout << ">> Tie\n"; }
    else { t.pcWon.push(p); t.pcWon.push(y); cout << ">> Point for PC\n"; }
    if(t.pc.empty() && t.pcWon.size()){ cout << ">> PC picks up its win pile\n"; swapOver(t.pcWon, t.pc); }
    if(t.you.empty() && t.youWon.size()){ cout << ">> You pick up your win pile\n"; swapOver(t.youWon, t.you); }
}
int main(){
    Table t;
    int n = 0;
    while(n < 1 || n > 26){ cout << ">> Cards to deal (1 to 26): "; cin >> n; }
    deal(t, n);
    char c = 'y';
    while(c == 'y' && t.you.size() && t.pc.size()){
        cout << ">> Battle? y/n: ";
        cin >> c;
        if(c == 'y') battle(t);
    }
    int a = t.you.size() + t.youWon.size(), b = t.pc.size() + t.pcWon.size();
    cout << ">> You: " << a << " cards\n>> PC: " << b << " cards\n>> Tie pile: " << t.even.size() << " cards\n";
    cout << (a > b ? ">> You are the winner\n" : b > a ? ">> PC is the winner\n" : ">> No winner\n");
}
