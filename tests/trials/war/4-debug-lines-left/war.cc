#include "stack.h"
#include "card.h"
#define DEBUG 1
Stack myDraw, myWin, compDraw, compWin, tiePile;

void dump() {
	if (DEBUG) cout << "[dbg] md=" << myDraw.size() << " mw=" << myWin.size() << " cd=" << compDraw.size() << " cw=" << compWin.size() << endl;
}
void mv(Stack *a, Stack *b) {
	Card t;
	//cout << "in mv" << endl;
	while (a->top(t) != underflow) {
		a->pop(); b->push(t);
		cout << "Moving "; t.write_card(); cout << endl;
	}
}
int main() {
	Deck d;
	cout << "Shuffling cards." << endl;
	d.shuffle();
	int n;
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> n;
	while (n < 1 || n > 26) { cout << "Bad number, again: "; cin >> n; }
	cout << "n is " << n << endl;
	for (int i = 0; i < n; i++) { compDraw.push(d.dealCard()); myDraw.push(d.dealCard()); }
	dump();
	int done = 0;
	while (!done) {
		char ch = 0;
		cout << "Do you want to continue (y/n)? ";
		cin >> ch;
		if (ch != 'y') { done = 1; continue; }
		Card m, c;
		myDraw.top(m); myDraw.pop();
		compDraw.top(c); compDraw.pop();
		cout << "Your card is a "; m.write_card(); cout << endl;
		cout << "The computer's card is a "; c.write_card(); cout << endl;
		cout << "comparing " << m.get_value() << " " << c.get_value() << endl; // TODO remove
		if (m.get_value() > c.get_value()) { myWin.push(m); myWin.push(c); cout << "You win this round." << endl; }
		else if (m.get_value() < c.get_value()) { compWin.push(c); compWin.push(m); cout << "Computer wins this round" << endl; }
		else { tiePile.push(m); tiePile.push(c); cout << "This round is a tie." << endl; }
		dump();
		if (compDraw.empty() && compWin.size()) { cout << "Moving computer's win pile to draw pile." << endl; mv(&compWin, &compDraw); }
		if (myDraw.empty() && myWin.size()) { cout << "Moving your win pile to draw pile." << endl; mv(&myWin, &myDraw); }
		done = myDraw.empty() || compDraw.empty();
	}
	cout << "HERE" << endl;
	int a = myDraw.size() + myWin.size(), b = compDraw.size() + compWin.size();
	cout << "You have " << a << " cards.\nThe computer has " << b << " cards.\nThere are " << tiePile.size() << " cards in the tie pile.\n";
	cout << (a > b ? "You win!" : a < b ? "You lose!" : "Tie game!") << endl;
	dump();
}
