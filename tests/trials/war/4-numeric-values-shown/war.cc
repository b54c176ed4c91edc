// Student
// prints the points next to each card (ace = 1)
#include "stack.h"

int points(Card c) { return c.get_value() + 1; }

int show(Stack &pile, Card &c) {
	if (pile.top(c) != success || pile.pop() != success) {
		cout << "ERROR empty pile" << endl;
		exit(1);
	}
	c.write_value(); cout << " of "; c.write_suit();
	cout << " (" << points(c) << ")" << endl;
	return points(c);
}

int main() {
	Stack draw1, win1, draw2, win2, ties;
	Deck deck1;
	deck1.shuffle();
	int amount;
	do {
		cout << "Enter the amount of cards, 1 to 26" << endl;
		cin >> amount;
	} while (!(amount >= 1 && amount <= 26));
	for (int x = 0; x < amount * 2; x++) {
		if (x % 2 == 0) draw2.push(deck1.dealCard());
		else draw1.push(deck1.dealCard());
	}
	int score1 = amount, score2 = amount;
	char input = 'y';
	while (score1 != 0 && score2 != 0 && input == 'y') {
		cout << "Type y to play a card or n to stop" << endl;
		cin >> input;
		if (input == 'y') {
			Card card1, card2, moved;
			cout << "Player = "; int p1 = show(draw1, card1);
			cout << "Computer = "; int p2 = show(draw2, card2);
			if (p1 > p2) { cout << p1 << " > " << p2 << " so player wins the hand" << endl; win1.push(card1); win1.push(card2); score1++; score2--; }
			if (p1 < p2) { cout << p1 << " < " << p2 << " so computer wins the hand" << endl; win2.push(card2); win2.push(card1); score2++; score1--; }
			if (p1 == p2) { cout << p1 << " = " << p2 << " so the hand is a tie" << endl; ties.push(card1); ties.push(card2); score1--; score2--; }
			if (draw2.empty())
				while (!win2.empty()) { cout << "Computer puts back "; show(win2, moved); draw2.push(moved); }
			if (draw1.empty())
				while (!win1.empty()) { cout << "Player puts back "; show(win1, moved); draw1.push(moved); }
		}
	}
	cout << "Player cards = " << score1 << endl << "Computer cards = " << score2 << endl << "Tie cards = " << ties.size() << endl;
	if (score1 > score2) cout << "Winner = Player" << endl;
	if (score1 < score2) cout << "Winner = Computer" << endl;
	if (score1 == score2) cout << "Winner = Tie" << endl;
}
