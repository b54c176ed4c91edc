// File name: war.cc
// Name: A. Student
// Description: Simplified war with five stacks
#include "card.h"
#include "stack.h"

Error_code moveOne(Stack &source, Stack &dest);
int askCount();

int main() {
	Stack player_draw, player_win, computer_draw, computer_win, tie_stack;
	Deck game_deck;
	cout << "Shuffling cards.\n";
	game_deck.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	int count = askCount();
	cout << "\nDealing cards.\n\n";
	for (int i = 0; i < count; i++) {
		if (computer_draw.push(game_deck.dealCard()) != success) cout << "Could not deal.\n";
		if (player_draw.push(game_deck.dealCard()) != success) cout << "Could not deal.\n";
	}
	char response;
	cout << "Do you want to begin playing (y/n)? ";
	cin >> response;
	bool flag = response == 'y';
	while (flag) {
		Card p, c;
		player_draw.top(p);
		computer_draw.top(c);
		player_draw.pop();
		computer_draw.pop();
		cout << "\nPlayer's card is a ";
		p.write_card();
		cout << "\nComputer's card is a ";
		c.write_card();
		if (int(p.get_value()) > int(c.get_value())) {
			cout << "\nPlayer wins this round.\n\n";
			player_win.push(p);
			player_win.push(c);
		} else if (int(p.get_value()) < int(c.get_value())) {
			cout << "\nComputer wins this round.\n\n";
			computer_win.push(c);
			computer_win.push(p);
		} else {
			cout << "\nThis round is a tie.\n\n";
			tie_stack.push(p);
			tie_stack.push(c);
		}
		if (computer_draw.empty()) {
			cout << "Moving computer's win pile to draw pile.\n";
			while (moveOne(computer_win, computer_draw) == success);
		}
		if (player_draw.empty()) {
			cout << "Moving player's win pile to draw pile.\n";
			while (moveOne(player_win, player_draw) == success);
		}
		if (computer_draw.empty()) cout << "Computer has no cards left.\n";
		if (player_draw.empty()) cout << "Player has no cards left.\n";
		flag = !computer_draw.empty() && !player_draw.empty();
		if (flag) {
			cout << "Do you want to continue (y/n)? ";
			cin >> response;
			flag = response == 'y';
		}
	}
	int ps = player_draw.size() + player_win.size();
	int cs = computer_draw.size() + computer_win.size();
	cout << "\nPlayer has " << ps << " cards.\nComputer has " << cs << " cards.\n";
	cout << "There are " << tie_stack.size() << " cards in the tie pile.\n";
	if (ps > cs) cout << "Player wins!\n";
	else if (cs > ps) cout << "Computer wins!\n";
	else cout << "Player and computer tie!\n";
	return 0;
}

// Post: moves the top card, underflow if source was empty
Error_code moveOne(Stack &source, Stack &dest) {
	Card c;
	if (source.top(c) == underflow) return underflow;
	cout << "Moving ";
	c.write_card();
	cout << "\n";
	source.pop();
	return dest.push(c);
}

// Post: keeps asking until the number is ok
int askCount() {
	int n;
	cin >> n;
	if (n >= 1 && n <= 26) return n;
	if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
	else cout << "Please enter a number greater than zero: ";
	return askCount();
}
