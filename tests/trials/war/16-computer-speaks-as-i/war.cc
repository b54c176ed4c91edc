/* War. The computer talks to you like it is a person */
#include <iostream>
#include <string>
#include "stack.h"
#include "card.h"

Card take(Stack &s)
{
	Card c;
	s.top(c);
	s.pop();
	return c;
}

void turnOver(Stack &from, Stack &to, string line)
{
	if (!to.empty() || from.empty())
		return;
	cout << line << endl;
	while (from.size() > 0)
	{
		Card c = take(from);
		cout << "   ...";
		c.write_card();
		cout << endl;
		to.push(c);
	}
}

int main()
{
	Stack myDraw, myWin, yourDraw, yourWin, trash;   // my = computer
	Deck cards;
	int each;
	string reply;
	cout << "Hi! I'm the computer. Let me shuffle first." << endl;
	cards.shuffle();
	cout << "How many cards should I give each of us? ";
	cin >> each;
	while (each <= 0 || each >= 27)
	{
		cout << "I can't do that, pick from 1 to 26: ";
		cin >> each;
	}
	for (int i = 1; i <= each; ++i)
	{
		myDraw.push(cards.dealCard());
		yourDraw.push(cards.dealCard());
	}
	bool going = true;
	while (going)
	{
		cout << "Shall we turn a card over? (y/n) ";
		cin >> reply;
		if (reply == "y" || reply == "yes")
		{
			Card mine = take(myDraw), yours = take(yourDraw);
			cout << "I have the "; mine.write_card();
			cout << " and you have the "; yours.write_card();
			cout << "." << endl;
			if (mine.get_value() > yours.get_value())
			{ cout << "I take those." << endl; myWin.push(mine); myWin.push(yours); }
			else if (yours.get_value() > mine.get_value())
			{ cout << "You beat me that time." << endl; yourWin.push(yours); yourWin.push(mine); }
			else
			{ cout << "Same value, neither of us gets them." << endl; trash.push(mine); trash.push(yours); }
			turnOver(myWin, myDraw, "I'm turning my pile over:");
			turnOver(yourWin, yourDraw, "You turn your pile over:");
			going = !myDraw.empty() && !yourDraw.empty();
		}
		else
			going = false;
	}
	int me = myDraw.size() + myWin.size(), you = yourDraw.size() + yourWin.size();
	cout << "I ended up with " << me << " cards and you ended up with " << you << ". We threw out " << trash.size() << "." << endl;
	if (me > you) cout << "I win! Better luck next time." << endl;
	else if (you > me) cout << "You got me. Good game!" << endl;
	else cout << "Let's call it a draw." << endl;
}
