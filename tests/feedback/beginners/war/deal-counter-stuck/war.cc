#include "stack.h"
#include "card.h"

Stack userDraw, userWin, compDraw, compWin, tiePile;

void refill(Stack &from, Stack &to) {
	Card temp;
	while (from.top(temp) != underflow) {
		cout << "Moving "; temp.write_card(); cout << "\n";
		to.push(temp);
		from.pop();
	}
}

void playRound() {
	Card u, c;
	userDraw.top(u); compDraw.top(c);
	userDraw.pop(); compDraw.pop();
	cout << "Your card is a "; u.write_card(); cout << "\n";
	cout << "The computer's card is a "; c.write_card(); cout << "\n";
	int diff = u.get_value() - c.get_value();
	if (diff > 0) { userWin.push(u); userWin.push(c); cout << "You win this round.\n"; }
	if (diff < 0) { compWin.push(c); compWin.push(u); cout << "Computer wins this round\n"; }
	if (diff == 0) { tiePile.push(u); tiePile.push(c); cout << "This round is a tie.\n"; }
	if (compDraw.empty()) { cout << "Moving computer's win pile to draw pile.\n"; refill(compWin, compDraw); }
	if (userDraw.empty()) { cout << "Moving your win pile to draw pile.\n"; refill(userWin, userDraw); }
}

int main() {
	Deck cards;
	cards.shuffle();
	cout << "Shuffling cards.\n";
	int size = 0;
	do {
		cout << "How many cards in each hand (not more than 26)? ";
		cin >> size;
	} while (size < 1 || size > 26);
	cout << "Dealing cards.\n";
	int dealt = 0;
	while (dealt < size) {
		compDraw.push(cards.dealCard());
		userDraw.push(cards.dealCard());
	}
	bool playing = true;
	while (playing) {
		char ans = 'n';
		cout << "Do you want to continue (y/n)? ";
		cin >> ans;
		if (ans == 'y') playRound();
		playing = ans == 'y' && !userDraw.empty() && !compDraw.empty();
	}
	int u = userDraw.size() + userWin.size();
	int c = compDraw.size() + compWin.size();
	cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tiePile.size() << " cards in the tie pile.\n";
	cout << (u == c ? "Nobody wins.\n" : u > c ? "You win!\n" : "Computer wins!\n");
}
