// Student. Homework 2. Program for play the game of War versus the machine.
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;

// this function pass all the cards of one pila to other
void voltear(Stack &origen, Stack &destino){
	Card carta;
	while(origen.empty()==false){
		origen.top(carta);
		cout<<"Is passing the card ";
		carta.write_card();
		cout<<endl;
		destino.push(carta);
		origen.pop();
	}
}

int main(){
	Deck baraja;
	Stack mano1,ganadas1,mano2,ganadas2,empate; //1 is user, 2 is machine
	int cantidad;
	char resp;
	int fin=0;
	cout<<"I am mixing the cards..."<<endl;
	baraja.shuffle();
	cout<<"How many cards you want for each one? ";
	cin>>cantidad;
	while(cantidad<=0 || cantidad>=27){
		cout<<"This number is not possible, please put other between 1 and 26: ";
		cin>>cantidad;
	}
	for(int i=0;i<cantidad;i++){
		mano2.push(baraja.dealCard());
		mano1.push(baraja.dealCard());
	}
	while(fin==0){
		cout<<"You want throw a card? (y/n) ";
		cin>>resp;
		if(resp!='y'){
			fin=1;
		}else{
			Card a,b;
			mano1.top(a); mano1.pop();
			mano2.top(b); mano2.pop();
			cout<<"The card of you is: "; a.write_card(); cout<<endl;
			cout<<"The card of the machine is: "; b.write_card(); cout<<endl;
			if(a.get_value()>b.get_value()){
				cout<<"Your card is more big, the point is for you"<<endl;
				ganadas1.push(a); ganadas1.push(b);
			}
			if(a.get_value()<b.get_value()){
				cout<<"Your card is more small, the point is for the machine"<<endl;
				ganadas2.push(b); ganadas2.push(a);
			}
			if(a.get_value()==b.get_value()){
				cout<<"Are equals, the point is for nobody"<<endl;
				empate.push(a); empate.push(b);
			}
			if(mano2.empty()){ cout<<"The machine take his gained cards"<<endl; voltear(ganadas2,mano2); }
			if(mano1.empty()){ cout<<"You take your gained cards"<<endl; voltear(ganadas1,mano1); }
			if(mano1.empty()||mano2.empty()) fin=1;
		}
	}
	int t1=mano1.size()+ganadas1.size();
	int t2=mano2.size()+ganadas2.size();
	cout<<"The game is finish."<<endl;
	cout<<"To you remain "<<t1<<" cards, to the machine remain "<<t2<<" cards and "<<empate.size()<<" cards was equals."<<endl;
	if(t1>t2) cout<<"Felicitations, you have gained the game!"<<endl;
	else if(t2>t1) cout<<"Sorry, the machine has gained the game."<<endl;
	else cout<<"Nobody gain, is a equality."<<endl;
	return 0;
}
