// WAR - Student
#include <iomanip>
#include "card.h"
#include "stack.h"

struct Side { Stack draw; Stack win; };

void results(const Side &me, const Side &pc, const Stack &ties)
{
	int a = me.draw.size();
	int b = pc.draw.size();
	cout << "+----------+-------+\n| Who      | Cards |\n+----------+-------+\n";
	cout << "| You      | " << setw(5) << a << " |\n| Computer | " << setw(5) << b << " |\n| Ties     | " << setw(5) << ties.size() << " |\n+----------+-------+\n";
	cout << "Overall winner: " << (a > b ? "You" : b > a ? "Computer" : "None (tie)") << endl;
}

bool stillIn(Side &s, const char *name)
{
	if (s.draw.empty())
		for (Card c; s.win.top(c) != underflow; s.win.pop()) {
			s.draw.push(c);
			cout << "| move (" << name << ") "; c.write_card(); cout << endl;
		}
	return !s.draw.empty();
}

int main()
{
	Side me, pc;
	Stack ties;
	Deck deck;
	deck.shuffle();
	int n;
	do { cout << "Cards per hand (1 - 26) => "; cin >> n; } while (n <= 0 || n > 26);
	for (int i = 0; i < n; i++) { pc.draw.push(deck.dealCard()); me.draw.push(deck.dealCard()); }
	bool alive = true;
	char k;
	while (alive && (cout << "Battle? (y/n) => ", cin >> k) && k == 'y') {
		Card m, p;
		me.draw.top(m); me.draw.pop();
		pc.draw.top(p); pc.draw.pop();
		cout << "| You      | "; m.write_card();
		cout << "\n| Computer | "; p.write_card();
		cout << "\n| Winner   | ";
		if (m.get_value() > p.get_value()) { cout << "You\n"; me.win.push(m); me.win.push(p); }
		else if (m.get_value() < p.get_value()) { cout << "Computer\n"; pc.win.push(p); pc.win.push(m); }
		else { cout << "Tie\n"; ties.push(m); ties.push(p); }
		alive = stillIn(pc, "Computer");
		alive &= stillIn(me, "You");
	}
	results(me, pc, ties);
}
