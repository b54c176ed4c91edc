// Name: A. Student
// Assignment 2
#include "card.h"
#include "stack.h"

void collect(Stack &pile, Card compCard, Card userCard) {
	pile.push(compCard);
	pile.push(userCard);
}

void flip(Stack &won, Stack &hand) {
	int howMany = won.size();
	Card c;
	while (howMany > 0) {
		won.top(c);
		won.pop();
		hand.push(c);
		cout << "Moving ";
		c.write_card();
		cout << endl;
		howMany--;
	}
}

int main() {
	Stack userHand, userWon, compHand, compWon, ties;
	Deck deck;
	int amt;
	char choice;
	cout << "Shuffling cards..." << endl;
	deck.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> amt;
	while (amt < 1 || amt > 26) {
		cout << "Invalid. Please enter a number from 1-26: ";
		cin >> amt;
	}
	cout << "Dealing cards..." << endl;
	for (int i = 1; i <= amt; i++) {
		compHand.push(deck.dealCard());
		userHand.push(deck.dealCard());
	}
	cout << "Do you want to begin playing (y/n)? ";
	cin >> choice;
	do {
		Card userCard, compCard;
		userHand.top(userCard); userHand.pop();
		compHand.top(compCard); compHand.pop();
		cout << "Your card is a "; userCard.write_card(); cout << endl;
		cout << "The computer's card is a "; compCard.write_card(); cout << endl;
		if (userCard.get_value() > compCard.get_value()) {
			cout << "You win this round." << endl;
			collect(userWon, compCard, userCard);
		} else if (userCard.get_value() < compCard.get_value()) {
			cout << "Computer wins this round." << endl;
			collect(compWon, compCard, userCard);
		} else {
			cout << "This round is a tie." << endl;
			collect(ties, compCard, userCard);
		}
		if (compHand.empty() && !compWon.empty()) { cout << "Moving computer's win pile to draw pile." << endl; flip(compWon, compHand); }
		if (userHand.empty() && !userWon.empty()) { cout << "Moving your win pile to draw pile." << endl; flip(userWon, userHand); }
		if (userHand.empty() || compHand.empty()) choice = 'n';
		else { cout << "Do you want to continue (y/n)? "; cin >> choice; }
	} while (choice == 'y');
	int u = userHand.size() + userWon.size();
	int c = compHand.size() + compWon.size();
	cout << "You have " << u << " cards." << endl;
	cout << "The computer has " << c << " cards." << endl;
	cout << "There are " << ties.size() << " cards in the tie pile." << endl;
	if (u > c) cout << "You win!" << endl;
	else if (u < c) cout << "You lose!" << endl;
	else cout << "It's a tie!" << endl;
	return 0;
}
