// Student - CSCI 132 - war.cc
#include "stack.h"
#include "card.h"

// Pre: game is finished. Post: totals and winner printed
void report(Stack human, Stack computer, Stack ties){
	cout << "\nYou have " << human.size() << " cards.\n";
	cout << "The computer has " << computer.size() << " cards.\n";
	cout << "There are " << ties.size() << " cards in the tie pile.\n";
	if(human.size() > computer.size()) cout << "You win!\n";
	else if(human.size() < computer.size()) cout << "The computer wins!\n";
	else cout << "It is a tie!\n";
}

// Pre: none. Post: an empty draw pile gets the win pile
void restock(Stack &draw, Stack &win, bool isHuman){
	if(!draw.empty()) return;
	if(win.empty()){
		cout << (isHuman ? "You have" : "Computer has") << " no cards left.\n";
		return;
	}
	cout << "Moving " << (isHuman ? "your" : "computer's") << " win pile to draw pile.\n";
	Card top;
	while(win.top(top) == success){
		cout << "Moving "; top.write_card(); cout << "\n";
		win.pop();
		draw.push(top);
	}
}

int main(){
	Stack hDraw, hWin, cDraw, cWin, ties;
	Deck deck;
	int amount;
	char cont;
	deck.shuffle();
	cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
	cin >> amount;
	while(amount >= 27 || amount <= 0){
		cout << (amount > 0 ? "That's too many cards. Please enter a number less than 27: " : "Please enter a number greater than zero: ");
		cin >> amount;
	}
	for(int i = amount; i > 0; i--){ cDraw.push(deck.dealCard()); hDraw.push(deck.dealCard()); }
	cout << "\nDealing cards.\n\nDo you want to begin playing (y/n)? ";
	cin >> cont;
	bool hasCards = true;
	while(hasCards && cont != 'n'){
		Card h, c;
		hDraw.top(h); cDraw.top(c);
		hDraw.pop(); cDraw.pop();
		cout << "\nYour card is a "; h.write_card();
		cout << "\nThe computer's card is a "; c.write_card();
		int hv = h.get_value(), cv = c.get_value();
		if(hv > cv){ hWin.push(h); hWin.push(c); cout << "\nYou win this round.\n\n"; }
		else if(cv > hv){ cWin.push(c); cWin.push(h); cout << "\nComputer wins this round.\n\n"; }
		else{ ties.push(h); ties.push(c); cout << "\nThis round is a tie.\n\n"; }
		restock(cDraw, cWin, false);
		restock(hDraw, hWin, true);
		hasCards = !hDraw.empty() && !cDraw.empty();
		if(hasCards){ cout << "Do you want to continue (y/n)? "; cin >> cont; }
	}
	report(hDraw, cDraw, ties);
}
