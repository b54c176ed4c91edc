#include "stack.h"
bool hasCard(Stack &draw, Stack &win, const char *msg) {
	if (draw.empty() && !win.empty()) {
		cout << msg << endl;
		Card c;
		while (win.top(c) != underflow) { draw.push(c); win.pop(); }
	}
	return !draw.empty();
}
int main() {
	Deck deck; Stack d1, w1, d2, w2, tie; int n = 0; char c;
	deck.shuffle();
	cout << "#############\n#    WAR    #\n#############\n";
	while (n < 1 || n > 26) { cout << "Choose 1-26 cards: "; cin >> n; }
	for (int i = 0; i < n; i++) { d2.push(deck.dealCard()); d1.push(deck.dealCard()); }
	bool going = true;
	while (going) {
		cout << "Play? (y/n) "; cin >> c;
		going = (c == 'y');
		if (going) {
			Card a, b;
			d1.top(a); d2.top(b); d1.pop(); d2.pop();
			cout << "# Yours: "; a.write_card(); cout << "\n# Computer's: "; b.write_card(); cout << endl;
			if (a.get_value() > b.get_value()) { w1.push(a); w1.push(b); cout << "# You win the round\n"; }
			else if (a.get_value() < b.get_value()) { w2.push(b); w2.push(a); cout << "# Computer wins the round\n"; }
			else { tie.push(a); tie.push(b); cout << "# Tie\n"; }
			bool two = hasCard(d2, w2, "The computer's win pile was turned over.");
			bool one = hasCard(d1, w1, "Your win pile was turned over.");
			going = one && two;
		}
	}
	int x = d1.size() + w1.size(), y = d2.size() + w2.size();
	cout << "You own " << x << " cards\nComputer owns " << y << " cards\n" << tie.size() << " cards tied\n";
	cout << (x > y ? "YOU WIN" : x < y ? "COMPUTER WINS" : "TIE GAME") << endl;
}
