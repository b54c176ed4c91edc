#include "stack.h"
#include "card.h"
Stack userDraw, userWin, botDraw, botWin, tied;
void transfer(Stack &w, Stack &d) {
	Card c;
	while (w.top(c) == success) { cout << "Now moving the "; c.write_card(); cout << '\n'; d.push(c); w.pop(); }
}
int userCount() { return userDraw.size() + userWin.size(); }
int botCount() { return botDraw.size() + botWin.size(); }
void oneRound() {
	Card u, b;
	userDraw.top(u); userDraw.pop(); botDraw.top(b); botDraw.pop();
	cout << "Computer draws "; b.write_card(); cout << "\nYou draw "; u.write_card(); cout << '\n';
	if (b.get_value() > u.get_value()) { botWin.push(b); botWin.push(u); cout << "The computer won the round.\n"; }
	else if (b.get_value() < u.get_value()) { userWin.push(u); userWin.push(b); cout << "You won the round.\n"; }
	else { tied.push(b); tied.push(u); cout << "The round was a tie.\n"; }
	if (botDraw.empty()) { cout << "Computer turns over its win pile.\n"; transfer(botWin, botDraw); }
	else if (userDraw.empty()) { cout << "You turn over your win pile.\n"; transfer(userWin, userDraw); }
}
int main() {
	Deck deck; deck.shuffle();
	int n = 0; cout << "Cards for each player: "; cin >> n;
	while (n > 26 || n < 1) { cout << "Needs to be 1 to 26: "; cin >> n; }
	for (int i = 0; i != n; i++) { botDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
	char c = 'y';
	while (c == 'y' && userCount() > 0 && botCount() > 0) {
		c = 'n'; cout << "Do another round (y/n)? "; cin >> c;
		if (c == 'y') oneRound();
	}
	cout << "Your total is " << userCount() << ".\nThe computer's total is " << botCount() << ".\nTie pile size is " << tied.size() << ".\n";
	if (userCount() > botCount()) cout << "You won the game.\n";
	else if (userCount() < botCount()) cout << "The computer won the game.\n";
	else cout << "The game was a tie.\n";
}
