#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

Stack myDraw, myWin, cpuDraw, cpuWin, tiePile;
Deck theDeck;

int myTotal() { return myDraw.size() + myWin.size(); }
int cpuTotal() { return cpuDraw.size() + cpuWin.size(); }

void setup() {
	int cards;
	cout << "Shuffling cards.\n";
	theDeck.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	do {
		cin >> cards;
		if (cards > 26) cout << "That's too many cards. Please enter a number less than 27: ";
		if (cards < 1) cout << "Please enter a number greater than zero: ";
	} while (cards > 26 || cards < 1);
	cout << "\nDealing cards.\n\n";
	for (int k = 1; k <= 2 * cards; k++) {
		if (k % 2 == 1) cpuDraw.push(theDeck.dealCard());
		else myDraw.push(theDeck.dealCard());
	}
}
void oneRound() {
	Card a, b;
	myDraw.top(a); cpuDraw.top(b);
	myDraw.pop(); cpuDraw.pop();
	cout << "\nYour card is a "; a.write_card();
	cout << "\nThe computer's card is a "; b.write_card();
	if (a.get_value() > b.get_value()) { myWin.push(a); myWin.push(b); cout << "\nYou win this round.\n\n"; }
	if (a.get_value() < b.get_value()) { cpuWin.push(b); cpuWin.push(a); cout << "\nComputer wins this round.\n\n"; }
	if (a.get_value() == b.get_value()) { tiePile.push(a); tiePile.push(b); cout << "\nThis round is a tie.\n\n"; }
}
void flipCpu() {
	Card x;
	cout << "Moving computer's win pile to draw pile.\n";
	while (cpuWin.top(x) == success) { cout << "Moving "; x.write_card(); cout << endl; cpuDraw.push(x); cpuWin.pop(); }
}
void flipMine() {
	Card x;
	cout << "Moving your win pile to draw pile.\n";
	while (myWin.top(x) == success) { cout << "Moving "; x.write_card(); cout << endl; myDraw.push(x); myWin.pop(); }
}
int main() {
	char go;
	setup();
	cout << "Do you want to begin playing (y/n)? ";
	cin >> go;
	while (go == 'y') {
		oneRound();
		if (cpuDraw.empty() && cpuTotal() > 0) flipCpu();
		if (myDraw.empty() && myTotal() > 0) flipMine();
		if (myTotal() == 0 || cpuTotal() == 0) go = 'n';
		else { cout << "Do you want to continue (y/n)? "; cin >> go; }
	}
	cout << "\nYou have " << myTotal() << " cards.\n";
	cout << "The computer has " << cpuTotal() << " cards.\n";
	cout << "There are " << tiePile.size() << " cards in the tie pile.\n";
	if (myTotal() > cpuTotal()) cout << "You win!\n";
	else if (myTotal() < cpuTotal()) cout << "You lose!\n";
	else cout << "Tie game!\n";
}
