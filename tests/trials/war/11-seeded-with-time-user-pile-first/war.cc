// A. Student
// CS132 HW2
#include <ctime>
#include <cstdlib>
#include "stack.h"
#include "card.h"

void winToDraw(Stack *win, Stack *draw) {
	Card temp;
	int n = win->size();
	for (int j = 0; j < n; j++) {
		win->top(temp);
		draw->push(temp);
		win->pop();
		cout << "Moving ";
		temp.write_card();
		cout << endl;
	}
}

int main() {
	srand(time(NULL)); // so it's not the same game every time
	Deck deck1;
	Stack draw1, win1, draw2, win2, tie1; // 1 is user, 2 is computer
	cout << "Shuffling cards." << endl;
	deck1.shuffle();
	int x;
	cout << "How many cards in each hand (not more than 26)? " << endl;
	cin >> x;
	while (x > 26 || x < 1) {
		if (x > 26)
			cout << "That's too many cards. Please enter a number less than 27: " << endl;
		else
			cout << "Please enter a number greater than 0: " << endl;
		cin >> x;
	}
	cout << "Dealing cards." << endl;
	for (int i = 0; i < x; i++) {
		draw2.push(deck1.dealCard());
		draw1.push(deck1.dealCard());
	}
	char input;
	cout << "Do you want to begin playing (y/n)? " << endl;
	cin >> input;
	bool end = (input == 'n' || input == 'N');
	while (!end) {
		Card card1, card2;
		draw1.top(card1);
		draw2.top(card2);
		draw1.pop();
		draw2.pop();
		cout << "Your card is: ";
		card1.write_card();
		cout << endl << "Computer's card is: ";
		card2.write_card();
		cout << endl;
		if (card1.get_value() > card2.get_value()) {
			win1.push(card1);
			win1.push(card2);
			cout << "You win this round!" << endl;
		} else if (card2.get_value() > card1.get_value()) {
			win2.push(card2);
			win2.push(card1);
			cout << "You lose this round!" << endl;
		} else {
			tie1.push(card1);
			tie1.push(card2);
			cout << "Tie!" << endl;
		}
		if (draw1.empty() && !win1.empty()) {
			cout << "Moving your win pile to draw pile." << endl;
			winToDraw(&win1, &draw1);
		}
		if (draw2.empty() && !win2.empty()) {
			cout << "Moving computer's win pile to draw pile." << endl;
			winToDraw(&win2, &draw2);
		}
		if (draw1.empty() || draw2.empty()) {
			end = true;
		} else {
			cout << "Do you want to continue (y/n)? " << endl;
			cin >> input;
			end = (input == 'n' || input == 'N');
		}
	}
	int total1 = draw1.size() + win1.size();
	int total2 = draw2.size() + win2.size();
	cout << "You have " << total1 << " cards." << endl;
	cout << "Computer has " << total2 << " cards." << endl;
	cout << "There are " << tie1.size() << " cards in the tie pile." << endl;
	if (total1 > total2) cout << "Congratulations, you win!" << endl;
	else if (total1 < total2) cout << "You lose :(" << endl;
	else cout << "You tied!" << endl;
}
