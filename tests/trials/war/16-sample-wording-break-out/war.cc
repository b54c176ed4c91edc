/*
 * war.cc - simplified War
 * (I know we weren't supposed to use break, ran out of time)
 */
#include "stack.h"
#include "card.h"
#include <string>
int cardsLeft(Stack draw, Stack win) { return draw.size() + win.size(); }
void moveAll(Stack &src, Stack &dst) {
	while (true) {
		Stack_entry e;
		if (src.top(e) == underflow) break;
		cout << "Moving "; e.write_card(); cout << endl;
		dst.push(e); src.pop();
	}
}
int main() {
	Deck d; Stack uD, uW, cD, cW, tie; int n;
	cout << "Shuffling cards." << endl; d.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	while (true) {
		cin >> n;
		if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
		else if (n < 1) cout << "Please enter a number greater than zero: ";
		else break;
	}
	cout << endl << "Dealing cards." << endl << endl;
	for (int i = 0; i < n; i++) { cD.push(d.dealCard()); uD.push(d.dealCard()); }
	string prompt = "Do you want to begin playing (y/n)? ", in;
	while (true) {
		cout << prompt; cin >> in; cout << endl;
		if (in != "y") break;
		prompt = "Do you want to continue (y/n)? ";
		Stack_entry u, c;
		uD.top(u); uD.pop(); cD.top(c); cD.pop();
		cout << "Your card is a "; u.write_card(); cout << endl << "The computer's card is a "; c.write_card(); cout << endl;
		int uv = u.get_value() + 1, cv = c.get_value() + 1;
		if (uv == cv) { tie.push(u); tie.push(c); cout << "This round is a tie. "; }
		else if (uv < cv) { cW.push(c); cW.push(u); cout << "Computer wins this round"; }
		else { uW.push(u); uW.push(c); cout << "You win this round."; }
		cout << endl << endl;
		if (cardsLeft(cD, cW) == 0) { cout << "Computer has no cards left." << endl; break; }
		if (cardsLeft(uD, uW) == 0) { cout << "You have no cards left." << endl; break; }
		if (cD.empty()) { cout << "Moving computer's win pile to draw pile." << endl; moveAll(cW, cD); }
		if (uD.empty()) { cout << "Moving your win pile to draw pile." << endl; moveAll(uW, uD); }
	}
	cout << "You have " << cardsLeft(uD, uW) << " cards." << endl;
	cout << "The computer has " << cardsLeft(cD, cW) << " cards." << endl;
	cout << "There are " << tie.size() << " cards in the tie pile." << endl;
	if (cardsLeft(uD, uW) > cardsLeft(cD, cW)) cout << "You win!" << endl;
	else if (cardsLeft(uD, uW) < cardsLeft(cD, cW)) cout << "Computer wins!" << endl;
	else cout << "The game ends in a tie." << endl;
}
