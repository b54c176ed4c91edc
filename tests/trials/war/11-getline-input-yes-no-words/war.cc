/*
  Name: A. Student
  Purpose: War card game. I read whole lines so typing letters doesn't break it.
*/
#include <iostream>
#include <sstream>
#include <string>
#include "stack.h"
#include "card.h"
using namespace std;

int readCount()
{
	string line;
	cout << "How many cards in each hand (not more than 26)? ";
	while (getline(cin, line))
	{
		stringstream ss(line);
		int n;
		if (!(ss >> n))
			cout << "That is not a number. Try again: ";
		else if (n > 26)
			cout << "That's too many cards. Please enter a number less than 27: ";
		else if (n < 1)
			cout << "Please enter a number greater than zero: ";
		else
			return n;
	}
	exit(1);
}

bool yesNo(string question)
{
	string line;
	cout << question;
	while (getline(cin, line))
	{
		if (line == "y" || line == "Y" || line == "yes") return true;
		if (line == "n" || line == "N" || line == "no") return false;
		cout << "Please type y or n: ";
	}
	return false;
}

void say(string text, Card c)
{
	cout << text;
	c.write_card();
	cout << "." << endl;
}

void transfer(Stack &from, Stack &to)
{
	for (int left = from.size(); left > 0; left--)
	{
		Card c;
		from.top(c);
		say("Moving ", c);
		to.push(c);
		from.pop();
	}
}

int main()
{
	Deck cards;
	Stack myDraw, myWin, pcDraw, pcWin, tied;
	cards.shuffle();
	cout << "Shuffling cards..." << endl;
	int count = readCount();
	cout << "Dealing cards..." << endl;
	for (int i = 0; i < count; ++i)
	{
		pcDraw.push(cards.dealCard());
		myDraw.push(cards.dealCard());
	}
	int mine = count, pcs = count;
	bool playing = yesNo("Do you want to begin playing (y/n)? ");
	while (playing)
	{
		Card m, p;
		myDraw.top(m); myDraw.pop();
		pcDraw.top(p); pcDraw.pop();
		say("Your card is the ", m);
		say("The computer's card is the ", p);
		int diff = m.get_value() - p.get_value();
		if (diff > 0) { myWin.push(m); myWin.push(p); cout << "You won this round!\n"; }
		else if (diff < 0) { pcWin.push(p); pcWin.push(m); cout << "The computer won this round!\n"; }
		else { tied.push(m); tied.push(p); cout << "This round was a tie!\n"; }

		mine = myDraw.size() + myWin.size();
		pcs = pcDraw.size() + pcWin.size();
		if (pcDraw.empty() && pcs > 0)
		{
			cout << "Moving the computer's win pile to its draw pile.\n";
			transfer(pcWin, pcDraw);
		}
		if (myDraw.empty() && mine > 0)
		{
			cout << "Moving your win pile to your draw pile.\n";
			transfer(myWin, myDraw);
		}
		playing = mine > 0 && pcs > 0 && yesNo("\nDo you want to continue (y/n)? ");
	}
	cout << "\nYou have " << mine << " cards.\n" << "The computer has " << pcs << " cards.\n"
	     << "There are " << tied.size() << " cards in the tie pile.\n";
	if (mine > pcs) cout << "You won the game!\n";
	else if (mine < pcs) cout << "The computer won the game!\n";
	else cout << "The game ended in a tie!\n";
}
