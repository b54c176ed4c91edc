// Made in Dev-C++. The window closes to fast so I wait for enter at the end.
#include <iostream>
#include <ctime>
#include "card.h"
#include "stack.h"

struct Table { Stack yourDraw, yourWin, compDraw, compWin, tie; };
void setup(Table &);
void battle(Table &);
void restock(Stack &, Stack &, const char *);
void results(Table);

int main() {
	srand((unsigned)time(NULL));
	Table t;
	setup(t);
	char key;
	cout << "Ready to begin playing (y/n)? ";
	cin >> key;
	while (key == 'y') {
		battle(t);
		restock(t.compDraw, t.compWin, "Moving computer's win pile to it's draw pile.");
		restock(t.yourDraw, t.yourWin, "Moving your win pile to your draw pile.");
		key = 'n';
		if (!t.compDraw.empty() && !t.yourDraw.empty()) { cout << "Do you wish to continue (y/n)? "; cin >> key; }
	}
	results(t);
	cout << "Press Enter to exit . . .";
	cin.ignore(); cin.get();
	return 0;
}
void setup(Table &t) {
	Deck d;
	int n;
	cout << "Shuffeling cards.\nHow many cards in each hand (not more than 26)? ";
	d.shuffle();
	cin >> n;
	while (n > 26 || n < 1) { cout << "You can't have " << n << " cards. Please re-enter: "; cin >> n; }
	cout << "Dealing cards.\n";
	for (int j = 0; j < n; j++) { t.compDraw.push(d.dealCard()); t.yourDraw.push(d.dealCard()); }
}
void battle(Table &t) {
	Card y, c;
	t.yourDraw.top(y); t.yourDraw.pop(); t.compDraw.top(c); t.compDraw.pop();
	cout << "The computer's card is a "; c.write_card();
	cout << "\nYour card is a "; y.write_card();
	if (c.get_value() > y.get_value()) { t.compWin.push(c); t.compWin.push(y); cout << "\nComputer wins the round.\n"; }
	else if (c.get_value() < y.get_value()) { t.yourWin.push(y); t.yourWin.push(c); cout << "\nYou win the round.\n"; }
	else { t.tie.push(c); t.tie.push(y); cout << "\nThe round is a tie.\n"; }
}
void restock(Stack &draw, Stack &win, const char *msg) {
	if (draw.size() > 0 || win.size() == 0) return;
	cout << msg << endl;
	while (!win.empty()) { Card k; win.top(k); draw.push(k); win.pop(); cout << "Moving "; k.write_card(); cout << endl; }
}
void results(Table t) {
	int y = t.yourDraw.size() + t.yourWin.size(), c = t.compDraw.size() + t.compWin.size();
	cout << "The computer has " << c << " cards.\nYou have " << y << " cards.\nThere are " << t.tie.size() << " cards in the tie pile.\n";
	if (y > c) cout << "You win!\n"; else if (c > y) cout << "The computer wins!\n"; else cout << "It's a draw!\n";
}
