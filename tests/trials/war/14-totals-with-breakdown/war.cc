#include "card.h"
#include "stack.h"
enum Result { USER, COMPUTER, TIE };
Result compare(Card u, Card c) { return u.get_value() > c.get_value() ? USER : u.get_value() < c.get_value() ? COMPUTER : TIE; }
char prompt(const char *text) {
	char c = 'n';
	cout << text;
	while (cin >> c && c != 'y' && c != 'n') cout << "I didn't understand. " << text;
	return cin ? c : 'n';
}
void restock(Stack &win, Stack &draw) {
	int howMany = win.size();
	for (int i = 1; i <= howMany; i++) { Card c; win.top(c); win.pop(); draw.push(c); cout << "Moving card " << i << ": "; c.write_card(); cout << endl; }
}
int main() {
	Deck deck; Stack uDraw, uWin, cDraw, cWin, tie; int n;
	cout << "Shuffling cards." << endl; deck.shuffle();
	do { cout << "How many cards in each hand (at least 1, not more than 26)? "; cin >> n; } while (n < 1 || n > 26);
	cout << "Dealing cards.\nYou and the computer each have " << n << " cards.\n";
	for (int i = 0; i < n; i++) { cDraw.push(deck.dealCard()); uDraw.push(deck.dealCard()); }
	char ans = prompt("Do you want to begin playing (y/n)? ");
	while (ans == 'y') {
		Card u, c; uDraw.top(u); uDraw.pop(); cDraw.top(c); cDraw.pop();
		cout << "Your card is a" << (u.get_value() == Ace || u.get_value() == Eight ? "n " : " "); u.write_card();
		cout << "\nThe computer's card is a" << (c.get_value() == Ace || c.get_value() == Eight ? "n " : " "); c.write_card();
		switch (compare(u, c)) {
		case USER: uWin.push(u); uWin.push(c); cout << "\nYour card is higher, you win this round.\n"; break;
		case COMPUTER: cWin.push(c); cWin.push(u); cout << "\nThe computer's card is higher, it wins this round.\n"; break;
		case TIE: tie.push(u); tie.push(c); cout << "\nThis round is a tie.\n";
		}
		if (cDraw.empty() && !cWin.empty()) { cout << "Moving computer's win pile to draw pile.\n"; restock(cWin, cDraw); }
		if (uDraw.empty() && !uWin.empty()) { cout << "Moving your win pile to draw pile.\n"; restock(uWin, uDraw); }
		ans = uDraw.empty() || cDraw.empty() ? 'n' : prompt("Do you want to continue (y/n)? ");
	}
	int u = uDraw.size() + uWin.size(), c = cDraw.size() + cWin.size();
	cout << "You have " << u << " cards (" << uDraw.size() << " draw, " << uWin.size() << " win).\n";
	cout << "The computer has " << c << " cards (" << cDraw.size() << " draw, " << cWin.size() << " win).\n";
	cout << "There are " << tie.size() << " cards in the tie pile.\n";
	if (u == c) cout << "The game ends in a tie.\n"; else cout << (u > c ? "You win" : "The computer wins") << " by " << abs(u - c) << " cards!\n";
}
