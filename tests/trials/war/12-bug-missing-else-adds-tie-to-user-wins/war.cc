// A. Student
// 2/14
// War!
#include <iostream>
#include "card.h"
#include "stack.h"

void reset(Stack &w, Stack &d)
{
	Card x;
	for (int i = w.size(); i > 0; --i) {
		w.top(x);
		std::cout << "Moving ";
		x.write_card();
		std::cout << std::endl;
		d.push(x);
		w.pop();
	}
}

int main()
{
	Stack yourDraw, yourWin, aiDraw, aiWin, tiedCards;
	Deck d;
	d.shuffle();
	std::cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
	int c;
	std::cin >> c;
	while (c > 26 || c <= 0) {
		std::cout << "That number doesn't work, pick 1 through 26: ";
		std::cin >> c;
	}
	std::cout << "Dealing cards.\n";
	for (int i = 0; i < c; ++i) {
		aiDraw.push(d.dealCard());
		yourDraw.push(d.dealCard());
	}
	std::cout << "Do you want to begin playing (y/n)? ";
	char go;
	std::cin >> go;
	while (go == 'y') {
		Card yours, ai;
		yourDraw.top(yours);
		aiDraw.top(ai);
		yourDraw.pop();
		aiDraw.pop();
		std::cout << "Your card is a "; yours.write_card();
		std::cout << "\nThe computer's card is a "; ai.write_card();
		std::cout << "\n";
		if (yours.get_value() > ai.get_value()) {
			std::cout << "You win this round.\n";
			yourWin.push(yours); yourWin.push(ai);
		}
		if (yours.get_value() < ai.get_value()) {
			std::cout << "Computer wins this round\n";
			aiWin.push(ai); aiWin.push(yours);
		}
		else {
			std::cout << "This round is a tie.\n";
			tiedCards.push(yours); tiedCards.push(ai);
		}
		if (aiDraw.empty() && !aiWin.empty()) { std::cout << "Moving computer's win pile to draw pile.\n"; reset(aiWin, aiDraw); }
		if (yourDraw.empty() && !yourWin.empty()) { std::cout << "Moving your win pile to draw pile.\n"; reset(yourWin, yourDraw); }
		if (aiDraw.empty() || yourDraw.empty()) {
			go = 'q';
		} else {
			std::cout << "Do you want to continue (y/n)? ";
			std::cin >> go;
		}
	}
	int s1 = yourDraw.size() + yourWin.size(), s2 = aiDraw.size() + aiWin.size();
	std::cout << "You have " << s1 << " cards.\nThe computer has " << s2 << " cards.\nThere are "
	          << tiedCards.size() << " cards in the tie pile.\n";
	if (s1 > s2) std::cout << "You win!\n";
	else if (s1 < s2) std::cout << "Computer wins!\n";
	else std::cout << "Tie game!\n";
}
