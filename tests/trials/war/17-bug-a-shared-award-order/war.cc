#include "card.h"
#include "stack.h"

void award(Stack &s, Card first, Card second, const char *msg) {
	s.push(first);
	s.push(second);
	cout << msg << endl;
}
Card topOff(Stack &s, const char *msg) {
	Card c;
	s.top(c); s.pop();
	cout << msg; c.write_card(); cout << endl;
	return c;
}
bool wants() { char c; cout << "More? y/n "; cin >> c; return c == 'y'; }

int main() {
	Stack ud, uw, cd, cw, ts;
	Deck d;
	int n;
	d.shuffle();
	do { cout << "Hand (1 to 26)? "; cin >> n; } while (n > 26 || n < 1);
	while (n--) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
	while (!ud.empty() && !cd.empty() && wants()) {
		Card u = topOff(ud, "Your card: ");
		Card c = topOff(cd, "Computer card: ");
		if (u.get_value() > c.get_value()) award(uw, u, c, "You win it");
		else if (u.get_value() < c.get_value()) award(cw, u, c, "Computer wins it");
		else award(ts, u, c, "Tie");
		if (cd.empty()) while (!cw.empty()) cd.push(topOff(cw, "Move "));
		if (ud.empty()) while (!uw.empty()) ud.push(topOff(uw, "Move "));
	}
	int a = ud.size() + uw.size(), b = cd.size() + cw.size();
	cout << "You " << a << " / Computer " << b << " / Ties " << ts.size() << endl;
	cout << (a == b ? "Drawn game" : a > b ? "You win the game" : "Computer wins the game") << endl;
}
