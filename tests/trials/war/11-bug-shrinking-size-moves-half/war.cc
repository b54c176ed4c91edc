/* A. Student
   War card game */
#include <string>
#include "card.h"
#include "stack.h"

void restack(Stack& draw, Stack& win, string name)
{
	if (draw.size() == 0 && win.size() > 0)
	{
		cout << "Moving " << name << " win pile to draw pile.\n";
		for (int i = 0; i < win.size(); i++)
		{
			Card c;
			win.top(c);
			draw.push(c);
			win.pop();
			cout << "Moving ";
			c.write_card();
			cout << "\n";
		}
	}
}

int main()
{
	Stack pDraw, pWin, cDraw, cWin, ties;
	Deck d;
	d.shuffle();
	cout << "Shuffling cards.\n";
	int n = 0;
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> n;
	while (n < 1 || n > 26)
	{
		cout << "Please enter a number from 1 to 26: ";
		cin >> n;
	}
	cout << "Dealing cards.\n";
	for (int i = 0; i < n; i++)
	{
		cDraw.push(d.dealCard());
		pDraw.push(d.dealCard());
	}
	int p = n, c = n;
	string in;
	cout << "Do you want to begin playing (y/n)? ";
	while (p > 0 && c > 0 && cin >> in && in == "y")
	{
		Card pc, cc;
		pDraw.top(pc); cDraw.top(cc);
		pDraw.pop(); cDraw.pop();
		cout << "\nYour card is the "; pc.write_card();
		cout << "\nThe computer's card is the "; cc.write_card();
		if (pc.get_value() > cc.get_value()) { cout << "\nYou win this round!\n"; pWin.push(pc); pWin.push(cc); }
		else if (pc.get_value() < cc.get_value()) { cout << "\nThe computer wins this round!\n"; cWin.push(cc); cWin.push(pc); }
		else { cout << "\nThis round is a tie!\n"; ties.push(pc); ties.push(cc); }
		restack(cDraw, cWin, "computer's");
		restack(pDraw, pWin, "your");
		p = pDraw.size() + pWin.size();
		c = cDraw.size() + cWin.size();
		if (p > 0 && c > 0) cout << "Do you want to continue (y/n)? ";
	}
	cout << "You have " << p << " cards.\nThe computer has " << c << " cards.\nThere are " << ties.size() << " cards in the tie pile.\n";
	cout << (p > c ? "You win!\n" : p < c ? "The computer wins!\n" : "Tie game.\n");
	return 0;
}
