/* A. Student
   war.cc: plays war and keeps track of how many rounds each side took */
#include "stack.h"
#include "card.h"

int battle(Stack &pDraw, Stack &pWin, Stack &cDraw, Stack &cWin, Stack &tie);
void flipOver(Stack &draw, Stack &win);

int main()
{
	Stack pDraw, pWin, cDraw, cWin, tie;
	Deck deck;
	int handSize, tally[3] = {0, 0, 0};
	char again;

	deck.shuffle();
	cout << "Shuffling cards.\n";
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> handSize;
	while (handSize > 26 || handSize < 1)
	{
		cout << (handSize > 26 ? "That's too many cards.  " : "That's too few cards.  ") << "Try again: ";
		cin >> handSize;
	}
	cout << "\nDealing cards.\n\n";
	for (int c = 0; c < handSize; c++)
	{
		cDraw.push(deck.dealCard());
		pDraw.push(deck.dealCard());
	}
	cout << "Do you want to begin playing (y/n)? ";
	cin >> again;
	while (again == 'y')
	{
		tally[battle(pDraw, pWin, cDraw, cWin, tie)]++;
		if (cDraw.empty() && !cWin.empty())
		{
			cout << "Moving computer's win pile to draw pile.\n";
			flipOver(cDraw, cWin);
		}
		if (pDraw.empty() && !pWin.empty())
		{
			cout << "Moving your win pile to draw pile.\n";
			flipOver(pDraw, pWin);
		}
		if (pDraw.empty() || cDraw.empty())
			again = 'n';
		else
		{
			cout << "Do you want to continue (y/n)? ";
			cin >> again;
		}
	}
	int p = pDraw.size() + pWin.size();
	int c = cDraw.size() + cWin.size();
	cout << "\nYou have " << p << " cards.\nThe computer has " << c << " cards.\n";
	cout << "There are " << tie.size() << " cards in the tie pile.\n";
	if (p > c) cout << "You win!\n";
	else if (c > p) cout << "Computer wins!\n";
	else cout << "The game is a tie!\n";
	cout << "(You won " << tally[0] << " rounds, the computer won " << tally[1] << " rounds, and " << tally[2] << " were ties.)\n";
	return 0;
}

// returns 0 for player, 1 for computer, 2 for tie
int battle(Stack &pDraw, Stack &pWin, Stack &cDraw, Stack &cWin, Stack &tie)
{
	Card p, c;
	pDraw.top(p);
	cDraw.top(c);
	pDraw.pop();
	cDraw.pop();
	cout << "\nYour card is a ";
	p.write_card();
	cout << "\nThe computer's card is a ";
	c.write_card();
	if (p.get_value() > c.get_value())
	{
		pWin.push(p); pWin.push(c);
		cout << "\nYou win this round.\n\n";
		return 0;
	}
	if (p.get_value() < c.get_value())
	{
		cWin.push(c); cWin.push(p);
		cout << "\nComputer wins this round\n\n";
		return 1;
	}
	tie.push(p); tie.push(c);
	cout << "\nThis round is a tie.\n\n";
	return 2;
}

void flipOver(Stack &draw, Stack &win)
{
	Card c;
	while (win.top(c) == success && draw.push(c) == success)
	{
		win.pop();
		cout << "Moving ";
		c.write_card();
		cout << "\n";
	}
}
