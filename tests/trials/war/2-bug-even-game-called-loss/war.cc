// war - Student
#include "stack.h"

typedef Stack Pile;

void turn(Pile &w, Pile &d, char tag)
{
	Card c;
	if (d.size()) return;
	while (w.top(c) != underflow) {
		cout << tag << " moves "; c.write_card(); cout << '\n';
		d.push(c); w.pop();
	}
}

int main()
{
	Pile p, pw, c, cw, t;
	Deck d;
	int n;
	char ok;
	d.shuffle();
	cout << "P = you, C = computer\n";
	do { cout << "# cards? "; cin >> n; } while (n < 1 || n > 26);
	while (n-- > 0) { c.push(d.dealCard()); p.push(d.dealCard()); }
	int live = 1;
	while (live) {
		cout << "y/n? ";
		cin >> ok;
		if (ok == 'y') {
			Card a, b;
			p.top(a); c.top(b); p.pop(); c.pop();
			cout << "P: "; a.write_card(); cout << "\tC: "; b.write_card(); cout << '\n';
			if (a.get_value() == b.get_value()) { t.push(a); t.push(b); cout << "tie\n"; }
			else if (a.get_value() > b.get_value()) { pw.push(a); pw.push(b); cout << "P wins\n"; }
			else { cw.push(b); cw.push(a); cout << "C wins\n"; }
			turn(cw, c, 'C');
			turn(pw, p, 'P');
		}
		live = ok == 'y' && p.size() && c.size();
	}
	cout << "P: " << p.size() + pw.size() << "\tC: " << c.size() + cw.size() << "\tT: " << t.size() << '\n';
	if (p.size() + pw.size() > c.size() + cw.size())
		cout << "Game over, you win\n";
	else
		cout << "Game over, computer wins\n";
}
