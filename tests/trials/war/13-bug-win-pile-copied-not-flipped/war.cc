// war.cc
// A. Student
#include <iostream>
#include "stack.h"
using namespace std;

// Pre: draw is empty   Post: the win pile becomes the draw pile
void transfer(Stack &draw, Stack &win) {
	draw = win;
	while (!win.empty()) {
		Card c;
		win.top(c);
		cout << "Moving ";
		c.write_card();
		cout << endl;
		win.pop();
	}
}

int main() {
	Deck deck;
	Stack userDraw, userWin, cpuDraw, cpuWin, tiePile;
	Card userCard, cpuCard;
	int handSize;
	char again;
	cout << "Shuffling cards." << endl;
	deck.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> handSize;
	while (handSize > 26 || handSize <= 0) {
		if (handSize <= 0) cout << "Please enter a number greater than zero: ";
		else cout << "That's too many cards. Please enter a number less than 27: ";
		cin >> handSize;
	}
	cout << "Dealing cards." << endl;
	for (int i = 0; i < handSize; i++) {
		cpuDraw.push(deck.dealCard());
		userDraw.push(deck.dealCard());
	}
	cout << "Do you want to begin playing (y/n)? ";
	cin >> again;
	bool hasCards = true;
	while (hasCards && again == 'y') {
		userDraw.top(userCard);
		cpuDraw.top(cpuCard);
		userDraw.pop();
		cpuDraw.pop();
		cout << "Your card is a ";
		userCard.write_card();
		cout << endl << "The computer's card is a ";
		cpuCard.write_card();
		cout << endl;
		if (userCard.get_value() > cpuCard.get_value()) {
			userWin.push(userCard);
			userWin.push(cpuCard);
			cout << "You win this round." << endl;
		} else if (userCard.get_value() < cpuCard.get_value()) {
			cpuWin.push(cpuCard);
			cpuWin.push(userCard);
			cout << "Computer wins this round" << endl;
		} else {
			tiePile.push(userCard);
			tiePile.push(cpuCard);
			cout << "This round is a tie." << endl;
		}
		if (cpuDraw.empty() && !cpuWin.empty()) {
			cout << "Moving computer's win pile to draw pile." << endl;
			transfer(cpuDraw, cpuWin);
		}
		if (userDraw.empty() && !userWin.empty()) {
			cout << "Moving your win pile to draw pile." << endl;
			transfer(userDraw, userWin);
		}
		hasCards = !cpuDraw.empty() && !userDraw.empty();
		if (hasCards) {
			cout << endl << "Do you want to continue (y/n)? ";
			cin >> again;
		}
	}
	int u = userDraw.size() + userWin.size();
	int c = cpuDraw.size() + cpuWin.size();
	cout << "You have " << u << " cards." << endl;
	cout << "The computer has " << c << " cards." << endl;
	cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
	if (u == c) cout << "It's a tie." << endl;
	else if (u > c) cout << "You win!" << endl;
	else cout << "The computer wins!" << endl;
	return 0;
}
