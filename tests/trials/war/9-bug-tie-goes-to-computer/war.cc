// Student. game of war
#include "stack.h"
#include "card.h"
int compare(Card a, Card b){
	if(a.get_value() > b.get_value()) return 1;
	if(a.get_value() <= b.get_value()) return -1;
	return 0;
}
void change(Stack &g, Stack &m){
	if(m.size()>0) return;
	while(g.size()>0){ Card k; g.top(k); g.pop(); m.push(k); cout<<"I move the "; k.write_card(); cout<<endl; }
}
int main(){
	Stack moi, moiG, ordi, ordiG, egal; Deck jeu; int nb; char rep;
	jeu.shuffle();
	cout<<"How many cards do you wish ? "; cin>>nb;
	while(nb<1||nb>26){ cout<<"It is not good, choose between 1 and 26 : "; cin>>nb; }
	for(int i=0;i<nb;i++){ ordi.push(jeu.dealCard()); moi.push(jeu.dealCard()); }
	cout<<"We play ? (y/n) "; cin>>rep;
	while(rep=='y'){
		Card a,b; moi.top(a); moi.pop(); ordi.top(b); ordi.pop();
		cout<<"Your card : "; a.write_card(); cout<<endl<<"Card of the computer : "; b.write_card(); cout<<endl;
		switch(compare(a,b)){
		case 1: cout<<"You have won the turn !"<<endl; moiG.push(a); moiG.push(b); break;
		case -1: cout<<"The computer has won the turn !"<<endl; ordiG.push(b); ordiG.push(a); break;
		default: cout<<"Equality !"<<endl; egal.push(a); egal.push(b);
		}
		change(ordiG,ordi); change(moiG,moi);
		rep='n';
		if(moi.size()&&ordi.size()){ cout<<"We continue ? (y/n) "; cin>>rep; }
	}
	int x=moi.size()+moiG.size(), y=ordi.size()+ordiG.size();
	cout<<"It rests you "<<x<<" cards, and "<<y<<" to the computer. Tie pile : "<<egal.size()<<endl;
	cout<<(x>y?"You have won the party !":x<y?"You have lost the party !":"Null match !")<<endl;
}
