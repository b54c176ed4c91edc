//war.cc
//A. Student
#include "card.h"
#include "stack.h"

int main()
{
	Deck deck;
	Stack drawP, winP, drawC, winC, tie;
	Card cardP, cardC, mover;
	int cards;
	char answer;
	bool keepOn = true;

	cout << "Shuffling cards." << endl;
	deck.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> cards;
	while (cards < 1 || cards > 26) {
		cout << "Please enter a number greater than zero and not more than 26: ";
		cin >> cards;
	}
	cout << "Dealing cards." << endl;
	for (int i = 1; i <= cards; i++) {
		drawC.push(deck.dealCard());
		drawP.push(deck.dealCard());
	}
	while (keepOn) {
		cout << "Do you want to continue (y/n)? ";
		cin >> answer;
		if (answer == 'y') {
			drawP.top(cardP); drawP.pop();
			drawC.top(cardC); drawC.pop();
			cout << "Your card is a "; cardP.write_card(); cout << endl;
			cout << "The computer's card is a "; cardC.write_card(); cout << endl;
			if (cardP.get_value() > cardC.get_value()) {
				cout << "You win this round." << endl;
				winP.push(cardP);
				winP.push(cardC);
			}
			else if (cardP.get_value() < cardC.get_value()) {
				cout << "The computer wins this round." << endl;
				winC.push(cardC);
				winC.push(cardC);
			}
			else {
				cout << "This round is a tie." << endl;
				tie.push(cardP);
				tie.push(cardC);
			}
			if (drawC.empty()) {
				cout << "Moving computer's win pile to draw pile." << endl;
				while (winC.top(mover) == success) {
					cout << "Moving "; mover.write_card(); cout << endl;
					drawC.push(mover); winC.pop();
				}
			}
			if (drawP.empty()) {
				cout << "Moving your win pile to draw pile." << endl;
				while (winP.top(mover) == success) {
					cout << "Moving "; mover.write_card(); cout << endl;
					drawP.push(mover); winP.pop();
				}
			}
			if (drawP.empty() || drawC.empty()) keepOn = false;
		}
		else keepOn = false;
	}
	int sumP = drawP.size() + winP.size();
	int sumC = drawC.size() + winC.size();
	cout << "You have " << sumP << " cards." << endl;
	cout << "The computer has " << sumC << " cards." << endl;
	cout << "There are " << tie.size() << " cards in the tie pile." << endl;
	if (sumP > sumC) cout << "You win!" << endl;
	else if (sumC > sumP) cout << "The computer wins!" << endl;
	else cout << "It is a tie." << endl;
	return 0;
}
