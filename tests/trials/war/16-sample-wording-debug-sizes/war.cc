#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;
void flip(Stack& w, Stack& d){
	int n = w.size();
	for(int i=0;i<n;i++){
		Card t; w.top(t); d.push(t); w.pop();
		cout<<"Moving "; t.write_card(); cout<<endl;
		//cout<<"i="<<i<<endl;
	}
}
int main(){
	Deck myDeck; Stack UD,UW,CD,CW,T; int n; char yn; bool first=true, quit=false;
	cout<<"Shuffling cards."<<endl; myDeck.shuffle();
	cout<<"How many cards in each hand (not more than 26)? "; cin>>n;
	while(n<1||n>26){ cout<<"Please enter a number from 1 to 26: "; cin>>n; }
	cout<<"\nDealing cards.\n";
	for(int i=0;i<n;i++){ CD.push(myDeck.dealCard()); UD.push(myDeck.dealCard()); }
	cout<<"got here"<<endl;
	while(!quit && !UD.empty() && !CD.empty()){
		if(first) cout<<"Do you want to begin playing (y/n)? ";
		else cout<<"Do you want to continue (y/n)? ";
		first=false;
		cin>>yn;
		if(yn!='y') quit=true;
		else{
			Card a,b;
			UD.top(a); CD.top(b);
			cout<<"\nYour card is a "; a.write_card(); cout<<endl;
			cout<<"The computer's card is a "; b.write_card(); cout<<endl;
			cout<<"DEBUG "<<a.get_value()<<" "<<b.get_value()<<endl;
			if(a.get_value()>b.get_value()){ UW.push(a); UW.push(b); UD.pop(); CD.pop(); cout<<"You win this round."<<endl; }
			else if(a.get_value()<b.get_value()){ CW.push(b); CW.push(a); UD.pop(); CD.pop(); cout<<"Computer wins this round"<<endl; }
			else{ T.push(a); T.push(b); UD.pop(); CD.pop(); cout<<"This round is a tie."<<endl; }
			cout<<"DEBUG UD="<<UD.size()<<" UW="<<UW.size()<<" CD="<<CD.size()<<" CW="<<CW.size()<<endl;
			if(CD.empty()){ cout<<"Moving computer's win pile to draw pile."<<endl; flip(CW,CD); }
			if(UD.empty()){ cout<<"Moving your win pile to draw pile."<<endl; flip(UW,UD); }
		}
	}
	int u=UD.size()+UW.size(); int c=CD.size()+CW.size();
	cout<<"You have "<<u<<" cards."<<endl<<"The computer has "<<c<<" cards."<<endl;
	cout<<"There are "<<T.size()<<" cards in the tie pile."<<endl;
	if(u>c) cout<<"You win!"<<endl; else if(u<c) cout<<"Computer wins!"<<endl; else cout<<"Tie!"<<endl;
}
