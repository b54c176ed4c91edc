// A. Student
// War. The win pile gets turned over right when a card is needed.
#include <iostream>
#include "stack.h"
using namespace std;

Card nextCard(Stack &draw, Stack &win, bool isUser)
{
	Card c;
	if (draw.empty())
	{
		if (isUser)
			cout << "Moving your win pile to draw pile." << endl;
		else
			cout << "Moving computer's win pile to draw pile." << endl;
		while (!win.empty())
		{
			win.top(c);
			cout << "Moving ";
			c.write_card();
			cout << endl;
			win.pop();
			draw.push(c);
		}
	}
	draw.top(c);
	draw.pop();
	return c;
}

int main()
{
	Deck deck;
	Stack drawU, winU, drawC, winC, tieStack;
	int howMany;
	char cont;
	deck.shuffle();
	cout << "Shuffling cards." << endl << "How many cards in each hand (max 26)? ";
	cin >> howMany;
	while (howMany < 1 || howMany > 26)
	{
		cout << "Enter a number greater than zero and less than 27: ";
		cin >> howMany;
	}
	cout << "Dealing cards." << endl;
	for (int i = 0; i < howMany; i++)
	{
		drawC.push(deck.dealCard());
		drawU.push(deck.dealCard());
	}
	int totalU = howMany, totalC = howMany;
	cout << "Do you want to begin playing (y/n)? ";
	cin >> cont;
	while (cont == 'y' && totalU != 0 && totalC != 0)
	{
		Card c = nextCard(drawC, winC, false);
		Card u = nextCard(drawU, winU, true);
		cout << "Your card is a ";
		u.write_card();
		cout << endl << "Computer's card is a ";
		c.write_card();
		cout << endl;
		if (u.get_value() > c.get_value())
		{
			winU.push(u);
			winU.push(c);
			cout << "You win this round." << endl;
		}
		else if (u.get_value() == c.get_value())
		{
			tieStack.push(u);
			tieStack.push(c);
			cout << "It's a tie." << endl;
		}
		else
		{
			winC.push(c);
			winC.push(u);
			cout << "Computer wins this round." << endl;
		}
		totalU = drawU.size() + winU.size();
		totalC = drawC.size() + winC.size();
		if (totalU > 0 && totalC > 0)
		{
			cout << endl << "Do you want to continue (y/n)? ";
			cin >> cont;
		}
	}
	cout << endl << "You have " << totalU << " cards." << endl;
	cout << "Computer has " << totalC << " cards." << endl;
	cout << "Tie pile has " << tieStack.size() << " cards." << endl;
	if (totalU > totalC)
		cout << "You win the game!" << endl;
	else if (totalU < totalC)
		cout << "Computer wins the game!" << endl;
	else
		cout << "The game is tied." << endl;
	return 0;
}
