// A. Student -- Assignment 2 -- War, where the computer talks to you
#include <string>
#include "stack.h"

Card take(Stack &s) { Card c; s.top(c); s.pop(); return c; }

// flips the win pile if it is needed
void flip(Stack &draw, Stack &win, string whose) {
	if (!draw.empty() || win.empty()) return;
	cout << "Time to flip " << whose << " winnings over:" << endl;
	while (!win.empty()) {
		Card c = take(win);
		cout << "   ";
		c.write_card();
		cout << endl;
		draw.push(c);
	}
}

bool ready() {
	string s;
	cout << "Shall we flip a card? (y/n) ";
	cin >> s;
	return s == "y" || s == "Y" || s == "yes";
}

int main() {
	Deck deck;
	Stack myDraw, myWin, yourDraw, yourWin, middle;
	deck.shuffle();
	cout << "Hi! I'm the computer and I just shuffled the deck." << endl;
	int n = 0;
	cout << "How many cards should I give each of us? ";
	cin >> n;
	while (n < 1 || n > 26) {
		cout << "I can't do that. Pick from 1 to 26: ";
		cin >> n;
	}
	while (n-- > 0) {
		myDraw.push(deck.dealCard());
		yourDraw.push(deck.dealCard());
	}
	while (!myDraw.empty() && !yourDraw.empty() && ready()) {
		Card mine = take(myDraw), yours = take(yourDraw);
		cout << "I drew the "; mine.write_card(); cout << "." << endl;
		cout << "You drew the "; yours.write_card(); cout << "." << endl;
		if (mine.get_value() > yours.get_value()) {
			cout << "I win that one!" << endl;
			myWin.push(mine); myWin.push(yours);
		} else if (mine.get_value() < yours.get_value()) {
			cout << "You got me that time." << endl;
			yourWin.push(yours); yourWin.push(mine);
		} else {
			cout << "We tied, so nobody gets them." << endl;
			middle.push(mine); middle.push(yours);
		}
		flip(myDraw, myWin, "my");
		flip(yourDraw, yourWin, "your");
	}
	int me = myDraw.size() + myWin.size(), you = yourDraw.size() + yourWin.size();
	cout << endl << "I have " << me << " cards and you have " << you << " cards." << endl;
	cout << middle.size() << " cards ended up in the tie pile." << endl;
	if (me > you) cout << "I win the game!" << endl;
	else if (you > me) cout << "You beat me. Good game!" << endl;
	else cout << "We tied the game." << endl;
	return 0;
}
