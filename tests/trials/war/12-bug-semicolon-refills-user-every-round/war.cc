//A. Student
//CSCI 132 hw 2
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int main()
{
	Deck deck;
	Stack userDraw, userWin, compDraw, compWin, tiePile;
	Card user, comp, hold;
	int cards;
	char answer;
	bool keepGoing;

	cout << "Shuffling cards." << endl;
	deck.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> cards;
	while (cards > 26 || cards < 1)
	{
		if (cards < 1)
			cout << "Please enter a number greater than zero: ";
		else
			cout << "That's too many cards.  Please enter a number less than 27: ";
		cin >> cards;
	}
	cout << endl << "Dealing cards." << endl;
	for (int i = 1; i <= cards; i++)
	{
		compDraw.push(deck.dealCard());
		userDraw.push(deck.dealCard());
	}
	cout << "Do you want to begin playing (y/n)? ";
	cin >> answer;
	keepGoing = answer == 'y';
	while (keepGoing)
	{
		userDraw.top(user); compDraw.top(comp);
		userDraw.pop(); compDraw.pop();
		cout << "Your card is a "; user.write_card(); cout << endl;
		cout << "The computer's card is a "; comp.write_card(); cout << endl;
		if (user.get_value() > comp.get_value())
		{
			userWin.push(user); userWin.push(comp);
			cout << "You win this round." << endl;
		}
		else if (comp.get_value() > user.get_value())
		{
			compWin.push(comp); compWin.push(user);
			cout << "Computer wins this round" << endl;
		}
		else
		{
			tiePile.push(user); tiePile.push(comp);
			cout << "This round is a tie." << endl;
		}
		if (compDraw.empty())
		{
			if (!compWin.empty()) cout << "Moving computer's win pile to draw pile." << endl;
			while (!compWin.empty())
			{
				compWin.top(hold); compWin.pop(); compDraw.push(hold);
				cout << "Moving "; hold.write_card(); cout << endl;
			}
		}
		if (userDraw.empty());
		{
			if (!userWin.empty()) cout << "Moving your win pile to draw pile." << endl;
			while (!userWin.empty())
			{
				userWin.top(hold); userWin.pop(); userDraw.push(hold);
				cout << "Moving "; hold.write_card(); cout << endl;
			}
		}
		keepGoing = !userDraw.empty() && !compDraw.empty();
		if (keepGoing)
		{
			cout << "Do you want to continue (y/n)? ";
			cin >> answer;
			keepGoing = answer == 'y';
		}
	}
	int you = userDraw.size() + userWin.size();
	int it = compDraw.size() + compWin.size();
	cout << "You have " << you << " cards." << endl << "The computer has " << it << " cards." << endl;
	cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
	if (you > it) cout << "You win!" << endl;
	else if (it > you) cout << "The computer wins!" << endl;
	else cout << "You tie!" << endl;
	return 0;
}
