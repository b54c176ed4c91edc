// war.cc by Student
// has a short pause for suspense
#include <unistd.h>
#include "card.h"
#include "stack.h"

void suspense(const char msg[]) {
	cout << msg;
	for (int i = 0; i < 3; i++) { cout << "." << flush; usleep(15000); }
	cout << " ";
}

void reload(Stack &d, Stack &w, const char msg[]) {
	if (d.size() || !w.size()) return;
	suspense(msg);
	cout << endl;
	Card c;
	for (int i = 1; w.top(c) == success; i++) {
		cout << "  " << i << ") "; c.write_card(); cout << endl;
		d.push(c);
		w.pop();
	}
}

int main() {
	Stack draw1, win1, draw2, win2, tie;
	Deck deck;
	suspense("Shuffling");
	deck.shuffle();
	int amt;
	cout << "done.\nNumber of cards (max 26): ";
	cin >> amt;
	while (amt > 26 || amt < 1) { cout << "Nope. Number of cards (max 26): "; cin >> amt; }
	suspense("Dealing");
	for (int i = amt; i; i--) { draw2.push(deck.dealCard()); draw1.push(deck.dealCard()); }
	char yn;
	cout << "done.\nStart? (y/n) ";
	cin >> yn;
	while (yn == 'y' || yn == 'Y') {
		Card one, two;
		draw1.top(one); draw1.pop();
		draw2.top(two); draw2.pop();
		suspense("You turn over"); one.write_card(); cout << endl;
		suspense("Your opponent turns over"); two.write_card(); cout << endl;
		suspense("And the round goes to");
		if (one.get_value() > two.get_value()) { cout << "you!\n"; win1.push(one); win1.push(two); }
		else if (one.get_value() < two.get_value()) { cout << "your opponent!\n"; win2.push(two); win2.push(one); }
		else { cout << "nobody!\n"; tie.push(one); tie.push(two); }
		reload(draw2, win2, "Turning over your opponent's win pile");
		reload(draw1, win1, "Turning over your win pile");
		if (draw1.empty() || draw2.empty()) break;
		cout << "Keep going? (y/n) ";
		cin >> yn;
	}
	int s1 = draw1.size() + win1.size(), s2 = draw2.size() + win2.size();
	suspense("Counting");
	cout << "\nYou: " << s1 << "\nYour opponent: " << s2 << "\nTie pile: " << tie.size() << endl;
	suspense("The winner is");
	cout << (s1 > s2 ? "you!" : s2 > s1 ? "your opponent!" : "nobody!") << endl;
	cout << "Press Enter to exit.";
	cin.ignore(100, '\n');
	cin.get();
}
