#include "stack.h"
#include "card.h"
Stack myDraw, myWin, compDraw, compWin;
void fix() {
	Card c;
	if (compDraw.empty()) while (!compWin.empty()) { compWin.top(c); compWin.pop(); compDraw.push(c); cout << "Computer gets back "; c.write_card(); cout << endl; }
	if (myDraw.empty()) while (!myWin.empty()) { myWin.top(c); myWin.pop(); myDraw.push(c); cout << "You get back "; c.write_card(); cout << endl; }
}
int main() {
	Deck d; d.shuffle();
	int num; cout << "Pick a number of cards 1-26: "; cin >> num;
	while (num < 1 || num > 26) { cout << "I said 1-26: "; cin >> num; }
	for (int i = 0; i < num; i++) { compDraw.push(d.dealCard()); myDraw.push(d.dealCard()); }
	bool done = false;
	while (!done) {
		char ch = 'n'; cout << "Keep playing? (y/n) "; cin >> ch;
		if (ch == 'n') done = true;
		else {
			Card m, c;
			myDraw.top(m); compDraw.top(c); myDraw.pop(); compDraw.pop();
			cout << "You pulled a "; m.write_card(); cout << endl << "Computer pulled a "; c.write_card(); cout << endl;
			if (m.get_value() > c.get_value()) { cout << "You win the round" << endl; myWin.push(m); myWin.push(c); }
			else if (m.get_value() < c.get_value()) { cout << "Computer wins the round" << endl; compWin.push(c); compWin.push(m); }
			else { cout << "Tie, everyone keeps there card" << endl; myWin.push(m); compWin.push(c); }
			fix();
			if (myDraw.empty() && compDraw.empty()) done = true;
		}
	}
	int a = myDraw.size() + myWin.size(), b = compDraw.size() + compWin.size();
	cout << "You: " << a << " cards" << endl << "Computer: " << b << " cards" << endl;
	cout << (a > b ? "You win" : a < b ? "Computer wins" : "Tie") << endl;
}
