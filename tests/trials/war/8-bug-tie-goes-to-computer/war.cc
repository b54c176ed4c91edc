#include "stack.h"
#include "card.h"
Card grab(Stack& s){ Card c; s.top(c); s.pop(); return c; }
int main(){
    Stack mine, mineWon, cpu, cpuWon, tied;
    Deck deck; deck.shuffle();
    int hand;
    cout << "lets play war! how many cards each? "; cin >> hand;
    while(hand > 26 || hand <= 0){ cout << "no good, pick 1-26: "; cin >> hand; }
    for(int i=0;i<hand;i++){ cpu.push(deck.dealCard()); mine.push(deck.dealCard()); }
    char again; cout << "ready? "; cin >> again;
    while(again=='y'){
        Card a = grab(mine), b = grab(cpu);
        cout << "you got "; a.write_card(); cout << ", cpu got "; b.write_card(); cout << " so ";
        if(a.get_value() > b.get_value()){ cout << "you take it\n"; mineWon.push(a); mineWon.push(b); }
        else if(a.get_value() <= b.get_value()){ cout << "cpu takes it\n"; cpuWon.push(b); cpuWon.push(a); }
        else { cout << "its a tie\n"; tied.push(a); tied.push(b); }
        if(cpu.empty()) while(!cpuWon.empty()){ b = grab(cpuWon); cpu.push(b); cout << "(cpu flips "; b.write_card(); cout << ")\n"; }
        if(mine.empty()) while(!mineWon.empty()){ a = grab(mineWon); mine.push(a); cout << "(you flip "; a.write_card(); cout << ")\n"; }
        again = 'n';
        if(mine.size() && cpu.size()){ cout << "again? "; cin >> again; }
    }
    int m = mine.size()+mineWon.size(), c = cpu.size()+cpuWon.size();
    cout << "you finished with " << m << " and cpu finished with " << c << " (" << tied.size() << " in tie pile)\n";
    if(m>c) cout << "you win, yay\n"; else if(c>m) cout << "cpu wins, boo\n"; else cout << "tie game\n";
}
