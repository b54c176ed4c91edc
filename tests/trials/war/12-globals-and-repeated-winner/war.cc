//A. Student
//assignment 2 war game
#include<iostream>
#include"stack.h"
#include"card.h"
Stack pd,pw,cd,cw,tp;
Deck thedeck;
void deal();
void turn();
void mover(Stack&,Stack&);
void results();
int main(){
	char go;
	bool over=false;
	cout<<"Shuffling cards."<<endl;
	thedeck.shuffle();
	deal();
	cout<<"Do you want to begin playing (y/n)?";
	cin>>go;
	if(go!='y') over=true;
	while(over==false){
		turn();
		if(cd.size()+cw.size()==0&&pd.size()+pw.size()==0){
			cout<<"Nobody has any cards left. It's a tie!"<<endl;
			over=true;}
		else if(cd.size()+cw.size()==0){
			cout<<"Computer has no cards left.  You win!"<<endl;
			over=true;}
		else if(pd.size()+pw.size()==0){
			cout<<"You have no cards left.  Computer wins!"<<endl;
			over=true;}
		if(cd.empty()&&!cw.empty()){
			cout<<"Moving computer's win pile to draw pile."<<endl;
			mover(cw,cd);}
		if(pd.empty()&&!pw.empty()){
			cout<<"Moving your win pile to draw pile."<<endl;
			mover(pw,pd);}
		if(!over){
			cout<<"Do you want to continue (y/n)?";
			cin>>go;
			if(go!='y') over=true;}
	}
	results();
}
//gets hand size and deals
void deal(){
	int x;
	cout<<"How many cards in each hand (not more than 26)?";
	cin>>x;
	while(x<=0||x>=27){
		if(x>=27)cout<<"That's too many cards.  Please enter a number less than 27:";
		if(x<=0)cout<<"Please enter a number greater than zero:";
		cin>>x;}
	cout<<"Dealing cards."<<endl;
	for(;x>0;x--){cd.push(thedeck.dealCard());pd.push(thedeck.dealCard());}
}
//one turn
void turn(){
	Card p,c;
	pd.top(p);cd.top(c);pd.pop();cd.pop();
	cout<<"Your card is a ";p.write_card();cout<<endl;
	cout<<"The computer's card is a ";c.write_card();cout<<endl;
	if(p.get_value()>c.get_value()){pw.push(p);pw.push(c);cout<<"You win this round."<<endl;}
	if(p.get_value()<c.get_value()){cw.push(c);cw.push(p);cout<<"Computer wins this round"<<endl;}
	if(p.get_value()==c.get_value()){tp.push(c);tp.push(p);cout<<"This round is a tie. "<<endl;}
}
//flips a onto b
void mover(Stack&a,Stack&b){
	Card t;
	while(a.size()!=0){a.top(t);a.pop();b.push(t);cout<<"Moving ";t.write_card();cout<<endl;}
}
//the end
void results(){
	int p=pd.size()+pw.size(),c=cd.size()+cw.size();
	cout<<"You have "<<p<<" cards."<<endl<<"The computer has "<<c<<" cards."<<endl;
	cout<<"There are "<<tp.size()<<" cards in the tie pile."<<endl;
	if(p>c)cout<<"You win!"<<endl;
	if(p<c)cout<<"Computer wins!"<<endl;
	if(p==c)cout<<"It's a tie!"<<endl;
}
