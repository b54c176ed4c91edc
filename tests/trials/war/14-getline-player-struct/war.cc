#include <string>
#include "card.h"
#include "stack.h"
struct Player { Stack draw, win; string label; };
int total(Player &p) { return p.draw.size() + p.win.size(); }
Card take(Stack &s) { Card c; if (s.top(c) != success) cout << "Error: empty pile\n"; s.pop(); return c; }
bool ask(string q) {
	string line;
	cout << q << " (y/n)? ";
	while (getline(cin, line)) {
		if (line == "y" || line == "yes") return true;
		if (line == "n" || line == "no") return false;
		cout << "Please type y or n: ";
	}
	return false;
}
void refill(Player &p) {
	if (p.draw.empty() && total(p) > 0) {
		cout << "Moving " << p.label << " win pile to draw pile.\n";
		while (!p.win.empty()) { Card c = take(p.win); p.draw.push(c); cout << "Moving "; c.write_card(); cout << ".\n"; }
	}
}
int main() {
	Player user, comp; user.label = "your"; comp.label = "computer's";
	Stack tie; Deck deck; string line;
	deck.shuffle();
	cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
	getline(cin, line);
	int n = atoi(line.c_str());
	while (n < 1 || n > 26) {
		cout << "Please enter a number from 1 to 26: ";
		if (!getline(cin, line)) return 1;
		n = atoi(line.c_str());
	}
	cout << "\nDealing " << n << " cards to each player.\n\n";
	for (int i = 0; i < 2 * n; i++) (i % 2 ? user : comp).draw.push(deck.dealCard());
	bool go = ask("Do you want to begin playing");
	while (go) {
		Card u = take(user.draw), c = take(comp.draw);
		cout << "\nYour card is the "; u.write_card(); cout << ".\nThe computer's card is the "; c.write_card(); cout << ".\n";
		int diff = u.get_value() - c.get_value();
		if (diff > 0) { user.win.push(u); user.win.push(c); cout << "You won this round.\n\n"; }
		if (diff < 0) { comp.win.push(c); comp.win.push(u); cout << "You lost this round.\n\n"; }
		if (diff == 0) { tie.push(c); tie.push(u); cout << "It's a tie, both cards go to the tie pile.\n\n"; }
		refill(comp); refill(user);
		go = total(user) && total(comp) && ask("Do you want to continue");
	}
	cout << "You have " << total(user) << " cards and the computer has " << total(comp) << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
	if (total(user) > total(comp)) cout << "Congratulations, you won!\n";
	else if (total(user) < total(comp)) cout << "Sorry, the computer won.\n";
	else cout << "Nobody wins.\n";
}
