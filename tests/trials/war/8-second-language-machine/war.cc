// Student. Homework 2. This program is for play the war with machine
#include "stack.h"
#include "card.h"
void pasar(Stack &origen, Stack &destino){
   Card carta;
   while(origen.size()>0){
      origen.top(carta); origen.pop(); destino.push(carta);
      cout<<"Is passing the "; carta.write_card(); cout<<endl;
   }
}
int main(){
   Deck baraja; Stack yo, yoGana, maq, maqGana, empate;
   int cantidad; char resp;
   cout<<"I am mixing the cards..."<<endl;
   baraja.shuffle();
   cout<<"How much cards you want for each one? "; cin>>cantidad;
   while(cantidad<1 or cantidad>26){
      cout<<"Is not possible this quantity, put other please (1 until 26): "; cin>>cantidad;
   }
   for(int i=1;i<=cantidad;i++){ maq.push(baraja.dealCard()); yo.push(baraja.dealCard()); }
   cout<<"You want start? y/n "; cin>>resp;
   while(resp=='y'){
      Card a,b;
      yo.top(a); yo.pop(); maq.top(b); maq.pop();
      cout<<"The card of you is "; a.write_card(); cout<<endl;
      cout<<"The card of the machine is "; b.write_card(); cout<<endl;
      if(a.get_value()>b.get_value()){ cout<<"This hand is for you"<<endl; yoGana.push(a); yoGana.push(b); }
      if(a.get_value()<b.get_value()){ cout<<"This hand is for the machine"<<endl; maqGana.push(b); maqGana.push(a); }
      if(a.get_value()==b.get_value()){ cout<<"Are equals, nobody gains"<<endl; empate.push(a); empate.push(b); }
      if(maq.empty() and not maqGana.empty()){ cout<<"The machine turn his gained cards"<<endl; pasar(maqGana,maq); }
      if(yo.empty() and not yoGana.empty()){ cout<<"You turn your gained cards"<<endl; pasar(yoGana,yo); }
      resp='n';
      if(yo.empty() or maq.empty()) cout<<"No remain more cards for follow."<<endl;
      else { cout<<"You want follow playing? y/n "; cin>>resp; }
   }
   int t1=yo.size()+yoGana.size(), t2=maq.size()+maqGana.size();
   cout<<"To you remain "<<t1<<" cards, to the machine remain "<<t2<<" cards and "<<empate.size()<<" are of equality."<<endl;
   if(t1>t2) cout<<"Felicitations, the winner are you"<<endl;
   else if(t2>t1) cout<<"Sorry, the machine has winned"<<endl;
   else cout<<"The game finish equal"<<endl;
   return 0;
}
