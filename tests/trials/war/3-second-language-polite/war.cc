// Name: Student
// This program is make the game of war with using stack.
#include "stack.h"
#include "card.h"

Stack pilaUser, ganaUser, pilaPc, ganaPc, empate;

// this function pass all the cards to other pile
void pasar(Stack &a, Stack &b){
	Card aux;
	while(a.empty()==false){
		a.top(aux);
		b.push(aux);
		a.pop();
		cout<<"It is passing the card ";
		aux.write_card();
		cout<<endl;
	}
}

// this function make one turn
void turno(){
	Card u,p;
	pilaUser.top(u); pilaUser.pop();
	pilaPc.top(p); pilaPc.pop();
	cout<<"The card of you is: "; u.write_card(); cout<<endl;
	cout<<"The card of the machine is: "; p.write_card(); cout<<endl;
	if(u.get_value()>p.get_value()){
		cout<<"Your card is more big, the point is for you."<<endl;
		ganaUser.push(u); ganaUser.push(p);
	}
	if(u.get_value()<p.get_value()){
		cout<<"Your card is more small, the point is for the machine."<<endl;
		ganaPc.push(p); ganaPc.push(u);
	}
	if(u.get_value()==p.get_value()){
		cout<<"The two are equals, nobody gain."<<endl;
		empate.push(u); empate.push(p);
	}
}

int main(){
	Deck baraja;
	int num;
	char resp;
	cout<<"I am mixing the cards, please wait a moment."<<endl;
	baraja.shuffle();
	cout<<"Please, how much cards you want for each one? ";
	cin>>num;
	while(num>26||num<1){
		cout<<"Sorry, is not possible. Put a number between 1 until 26: ";
		cin>>num;
	}
	for(int i=0;i<num;i++){
		pilaPc.push(baraja.dealCard());
		pilaUser.push(baraja.dealCard());
	}
	bool fin=false;
	while(!fin){
		cout<<"You want take one card? (y/n) ";
		cin>>resp;
		if(resp=='y'){
			turno();
			if(pilaPc.empty()&&ganaPc.size()>0){ cout<<"The machine take again his gained cards."<<endl; pasar(ganaPc,pilaPc); }
			if(pilaUser.empty()&&ganaUser.size()>0){ cout<<"You take again your gained cards."<<endl; pasar(ganaUser,pilaUser); }
			if(pilaPc.empty()||pilaUser.empty()) fin=true;
		}
		else fin=true;
	}
	int tu=pilaUser.size()+ganaUser.size();
	int tp=pilaPc.size()+ganaPc.size();
	cout<<"The game is finish. You stay with "<<tu<<" cards and the machine stay with "<<tp<<" cards."<<endl;
	cout<<"Cards of equality: "<<empate.size()<<endl;
	if(tu>tp) cout<<"Congratulation, the winner are you!"<<endl;
	else if(tp>tu) cout<<"The winner is the machine, I am sorry."<<endl;
	else cout<<"There is not winner, is equal."<<endl;
	return 0;
}
