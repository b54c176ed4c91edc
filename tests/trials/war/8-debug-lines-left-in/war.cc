#include "stack.h"
#include "card.h"
#define DEBUG 1 // TODO turn off before submit
Stack pdraw, pwin, cdraw, cwin, tiepile;
void dump() {
	if (DEBUG) cout << "DEBUG pdraw=" << pdraw.size() << " pwin=" << pwin.size() << " cdraw=" << cdraw.size() << " cwin=" << cwin.size() << endl;
}
void xfer(Stack *a, Stack *b) {
	Card k;
	cout << "in xfer" << endl;
	while (a->top(k) != underflow) { b->push(k); a->pop(); cout << "Moving "; k.write_card(); cout << endl; }
}
int main() {
	Deck deck; int num; char ch;
	cout << "Shuffling cards.\n"; deck.shuffle();
	cout << "How many cards in each hand? "; cin >> num;
	while (num < 1 || num > 26) { cout << "Must be 1-26: "; cin >> num; }
	cout << "num is " << num << endl;
	for (int i = 0; i < num; i++) {
		cdraw.push(deck.dealCard());
		pdraw.push(deck.dealCard());
		//dump();
	}
	bool done = false;
	cout << "Begin (y/n)? "; cin >> ch;
	while (ch == 'y' && !done) {
		Card p, c;
		dump();
		pdraw.top(p); pdraw.pop(); cdraw.top(c); cdraw.pop();
		cout << "Your card is a "; p.write_card(); cout << endl;
		cout << "The computer's card is a "; c.write_card(); cout << endl;
		cout << "DEBUG comparing " << p.get_value() << " " << c.get_value() << endl;
		if (p.get_value() > c.get_value()) { pwin.push(p); pwin.push(c); cout << "You win this round.\n"; }
		else if (p.get_value() < c.get_value()) { cwin.push(c); cwin.push(p); cout << "Computer wins this round.\n"; }
		else { tiepile.push(p); tiepile.push(c); cout << "Tie.\n"; }
		if (cdraw.empty()) xfer(&cwin, &cdraw);
		if (pdraw.empty()) xfer(&pwin, &pdraw);
		done = cdraw.empty() || pdraw.empty();
		if (!done) { cout << "Continue (y/n)? "; cin >> ch; }
	}
	cout << "HERE done=" << done << endl;
	int a = pdraw.size() + pwin.size(), b = cdraw.size() + cwin.size();
	cout << "You have " << a << " cards.\nThe computer has " << b << " cards.\nTie pile has " << tiepile.size() << " cards.\n";
	if (a > b) cout << "You win!\n"; else if (b > a) cout << "Computer wins!\n"; else cout << "Tie game!\n";
}
