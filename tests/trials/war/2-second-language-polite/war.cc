// Name: Student
// This program is make the game of War with pile (stack).
#include "stack.h"
#include "card.h"

// pass all the carts of origin to destiny
void passCards(Stack &origin, Stack &destiny){
	Card aux;
	while(origin.empty()==false){
		origin.top(aux);
		destiny.push(aux);
		origin.pop();
		cout<<"It is passing the card ";
		aux.write_card();
		cout<<endl;
	}
}

int main(){
	Stack robUser, gainUser, robPC, gainPC, equals;
	Deck maze;
	Card cu, cp;
	int quantity, finish=0;
	char resp;
	cout<<"I am mixing the cards, wait please."<<endl;
	maze.shuffle();
	cout<<"Please introduce how much cards you want: ";
	cin>>quantity;
	while(quantity<=0 || quantity>=27){
		cout<<"Sorry, this quantity is not possible (minimum 1, maximum 26). Introduce other: ";
		cin>>quantity;
	}
	for(int i=1;i<=quantity;i++){
		robPC.push(maze.dealCard());
		robUser.push(maze.dealCard());
	}
	while(finish==0){
		cout<<"You want follow playing? (y/n): ";
		cin>>resp;
		if(resp=='y'){
			robUser.top(cu); robUser.pop();
			robPC.top(cp); robPC.pop();
			cout<<"The card of you is: "; cu.write_card(); cout<<endl;
			cout<<"The card of the machine is: "; cp.write_card(); cout<<endl;
			if(cu.get_value()>cp.get_value()){
				cout<<"Your card is more big, you gain this turn."<<endl;
				gainUser.push(cu); gainUser.push(cp);
			}
			if(cu.get_value()<cp.get_value()){
				cout<<"Your card is more small, the machine gain this turn."<<endl;
				gainPC.push(cp); gainPC.push(cu);
			}
			if(cu.get_value()==cp.get_value()){
				cout<<"The two are equals, nobody gain."<<endl;
				equals.push(cu); equals.push(cp);
			}
			if(robPC.empty() && !gainPC.empty()){
				cout<<"The machine take again his gained cards."<<endl;
				passCards(gainPC,robPC);
			}
			if(robUser.empty() && !gainUser.empty()){
				cout<<"You take again your gained cards."<<endl;
				passCards(gainUser,robUser);
			}
			if(robPC.empty() || robUser.empty()) finish=1;
		}else finish=1;
	}
	int a=robUser.size()+gainUser.size();
	int b=robPC.size()+gainPC.size();
	cout<<"Cards of you: "<<a<<endl<<"Cards of the machine: "<<b<<endl<<"Cards of equality: "<<equals.size()<<endl;
	if(a>b) cout<<"Felicitations, the winner is you!"<<endl;
	else if(b>a) cout<<"I am sorry, the winner is the machine."<<endl;
	else cout<<"There is not winner, is equality."<<endl;
	return 0;
}
