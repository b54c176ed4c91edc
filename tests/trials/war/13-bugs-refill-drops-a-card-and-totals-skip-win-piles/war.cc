//A. Student
//CSCI 132 war game
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;

//Post: win pile is moved to the draw pile
void winToDraw(Stack &win, Stack &draw){
	Card c;
	win.top(c);
	win.pop();
	while(!win.empty()){
		cout << "Moving ";
		c.write_card();
		cout << endl;
		draw.push(c);
		win.top(c);
		win.pop();
	}
}

//Post: prints who won
void finish(int user, int comp, int ties){
	cout << "You have " << user << " cards." << endl;
	cout << "The computer has " << comp << " cards." << endl;
	cout << "There are " << ties << " cards in the tie pile." << endl;
	if(user > comp) cout << "You win!" << endl;
	else if(user < comp) cout << "The computer wins!" << endl;
	else cout << "It's a tie!" << endl;
}

int main(){
	Deck deck;
	Stack userDraw, userWin, compDraw, compWin, tieStack;
	int number;
	char input;
	cout << "Shuffling cards." << endl;
	deck.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> number;
	while(number < 1 || number > 26){
		cout << "Please enter a number greater than zero and less than 27: ";
		cin >> number;
	}
	cout << "Dealing cards." << endl;
	for(int i = 0; i < number; i++){
		compDraw.push(deck.dealCard());
		userDraw.push(deck.dealCard());
	}
	cout << "Do you want to begin playing (y/n)? ";
	cin >> input;
	bool flag = (input == 'y');
	while(flag){
		Card uc, cc;
		userDraw.top(uc);
		userDraw.pop();
		compDraw.top(cc);
		compDraw.pop();
		cout << "Your card is a ";
		uc.write_card();
		cout << endl << "The computer's card is a ";
		cc.write_card();
		cout << endl;
		if(uc.get_value() > cc.get_value()){
			cout << "You win this round." << endl;
			userWin.push(uc);
			userWin.push(cc);
		}
		else if(uc.get_value() < cc.get_value()){
			cout << "Computer wins this round." << endl;
			compWin.push(cc);
			compWin.push(uc);
		}
		else{
			cout << "This round is a tie." << endl;
			tieStack.push(uc);
			tieStack.push(cc);
		}
		if(compDraw.empty() && !compWin.empty()){
			cout << "Moving computer's win pile to draw pile." << endl;
			winToDraw(compWin, compDraw);
		}
		if(userDraw.empty() && !userWin.empty()){
			cout << "Moving your win pile to draw pile." << endl;
			winToDraw(userWin, userDraw);
		}
		if(userDraw.empty() || compDraw.empty()) flag = false;
		else{
			cout << "Do you want to continue (y/n)? ";
			cin >> input;
			flag = (input == 'y');
		}
	}
	finish(userDraw.size(), compDraw.size(), tieStack.size());
	return 0;
}
