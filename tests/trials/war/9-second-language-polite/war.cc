// Homework 2, Student
// This program is make the War game with stack
#include "card.h"
#include "stack.h"

void passCards(Stack &origin, Stack &destiny){
	Card aux;
	while(origin.size()!=0){
		origin.top(aux);
		destiny.push(aux);
		origin.pop();
		cout<<"Is passing the card "; aux.write_card(); cout<<endl;
	}
}

int main(){
	Deck baraja;
	Stack jug, jugGan, pc, pcGan, empate;
	int cant; char resp='n';
	cout<<"I am mixing the cards, wait please."<<endl;
	baraja.shuffle();
	cout<<"Please say how much cards for each one: ";
	cin>>cant;
	while(cant<1 or cant>26){
		cout<<"Sorry, is not possible this quantity. Put again (1 until 26): ";
		cin>>cant;
	}
	for(int i=0;i<cant;i++){
		pc.push(baraja.dealCard());
		jug.push(baraja.dealCard());
	}
	cout<<"You want start? y/n: "; cin>>resp;
	while(resp=='y'){
		Card a,b;
		jug.top(a); jug.pop(); pc.top(b); pc.pop();
		cout<<"The card of you is "; a.write_card(); cout<<endl;
		cout<<"The card of computer is "; b.write_card(); cout<<endl;
		if(a.get_value()>b.get_value()){ cout<<"This turn is for you."<<endl; jugGan.push(a); jugGan.push(b); }
		if(a.get_value()<b.get_value()){ cout<<"This turn is for computer."<<endl; pcGan.push(b); pcGan.push(a); }
		if(a.get_value()==b.get_value()){ cout<<"Are equals, nobody take."<<endl; empate.push(a); empate.push(b); }
		if(pc.empty() and !pcGan.empty()){ cout<<"Computer turn his gained cards."<<endl; passCards(pcGan,pc); }
		if(jug.empty() and !jugGan.empty()){ cout<<"You turn your gained cards."<<endl; passCards(jugGan,jug); }
		resp='n';
		if(pc.empty() or jug.empty()) cout<<"Somebody have no more cards, the game is finish."<<endl;
		else { cout<<"You want follow playing? y/n: "; cin>>resp; }
	}
	int t1=jug.size()+jugGan.size(), t2=pc.size()+pcGan.size();
	cout<<"Cards of you: "<<t1<<endl<<"Cards of computer: "<<t2<<endl<<"Cards of equality: "<<empate.size()<<endl;
	if(t1>t2) cout<<"Felicitations, the winner is you!"<<endl;
	else if(t2>t1) cout<<"The winner is computer, I am sorry."<<endl;
	else cout<<"There is not winner, is equal."<<endl;
	return 0;
}
