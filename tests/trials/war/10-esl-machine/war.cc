// Student. Program of the game War
#include "card.h"
#include "stack.h"
void voltear(Stack &ganadas, Stack &mano){
    Card carta;
    while(!ganadas.empty()){
        ganadas.top(carta); ganadas.pop(); mano.push(carta);
        cout<<"It is passing the "; carta.write_card(); cout<<endl;
    }
}
int main(){
    Deck baraja; Stack manoU,manoM,ganU,ganM,empate; int num; char resp;
    cout<<"Mixing the cards..."<<endl; baraja.shuffle();
    cout<<"Introduce the quantity of cards: "; cin>>num;
    while(num>26 or num<1){ cout<<"Is not valid, introduce other (1 until 26): "; cin>>num; }
    for(int i=1;i<=num;i++){ manoM.push(baraja.dealCard()); manoU.push(baraja.dealCard()); }
    cout<<"You want start? y/n "; cin>>resp;
    while(resp=='y'){
        Card u,m;
        manoU.top(u); manoU.pop(); manoM.top(m); manoM.pop();
        cout<<"The card of you is "; u.write_card(); cout<<endl;
        cout<<"The card of the machine is "; m.write_card(); cout<<endl;
        if(u.get_value()>m.get_value()){ cout<<"You gain this turn"<<endl; ganU.push(u); ganU.push(m); }
        if(u.get_value()<m.get_value()){ cout<<"The machine gain this turn"<<endl; ganM.push(m); ganM.push(u); }
        if(u.get_value()==m.get_value()){ cout<<"Are equals, nobody gain"<<endl; empate.push(u); empate.push(m); }
        if(manoM.empty()) voltear(ganM,manoM);
        if(manoU.empty()) voltear(ganU,manoU);
        if(manoM.empty() or manoU.empty()){ cout<<"Are finished the cards of one player"<<endl; resp='n'; }
        else { cout<<"You want follow? y/n "; cin>>resp; }
    }
    int tu=manoU.size()+ganU.size(), tm=manoM.size()+ganM.size();
    cout<<"Cards of you: "<<tu<<endl<<"Cards of the machine: "<<tm<<endl<<"Cards of equality: "<<empate.size()<<endl;
    if(tu>tm) cout<<"Felicitations, you are the winner of the match"<<endl;
    else if(tm>tu) cout<<"The machine is the winner of the match"<<endl;
    else cout<<"The match finish in equality"<<endl;
    return 0;
}
