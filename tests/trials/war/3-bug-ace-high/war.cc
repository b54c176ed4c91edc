// war - Student
#include <string>
#include "stack.h"
#include "card.h"

// how strong a card is, like when we play at home
int power(Card c) {
	switch (c.get_value()) {
	case Ace: return 14;
	default: return c.get_value() + 1;
	}
}

struct Kid { string name; Stack hand, pile; };

Card throwDown(Kid &k) {
	Card c;
	k.hand.top(c); k.hand.pop();
	cout << k.name << " --> "; c.write_card(); cout << endl;
	return c;
}

void pickUp(Kid &k) {
	if (k.hand.size()) return;
	for (Card c; k.pile.top(c) == success; k.pile.pop()) {
		cout << "    back in hand (" << k.name << "): "; c.write_card(); cout << endl;
		k.hand.push(c);
	}
}

int main() {
	Kid h, c;
	h.name = "Human"; c.name = "Computer";
	Stack ties;
	Deck d; d.shuffle();
	int n;
	do { cout << "Size of hands, 1 to 26 --> "; cin >> n; } while (n < 1 || n > 26);
	while (n-- > 0) { c.hand.push(d.dealCard()); h.hand.push(d.dealCard()); }
	string s = "y";
	while (s == "y" && h.hand.size() && c.hand.size()) {
		cout << "1, 2, 3, WAR? (y/n) --> "; cin >> s;
		if (s != "y") continue;
		Card a = throwDown(h);
		Card b = throwDown(c);
		if (power(a) > power(b)) { cout << "Human gets the cards\n"; h.pile.push(a); h.pile.push(b); }
		else if (power(b) > power(a)) { cout << "Computer gets the cards\n"; c.pile.push(b); c.pile.push(a); }
		else { cout << "Tie, nobody gets the cards\n"; ties.push(a); ties.push(b); }
		pickUp(c); pickUp(h);
	}
	int x = h.hand.size() + h.pile.size(), y = c.hand.size() + c.pile.size();
	cout << "Human --> " << x << " cards\nComputer --> " << y << " cards\nTies --> " << ties.size() << " cards\n";
	cout << "Winner --> " << (x > y ? h.name : y > x ? c.name : "nobody") << endl;
}
