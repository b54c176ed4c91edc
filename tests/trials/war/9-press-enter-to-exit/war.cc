// War.cpp : This file contains the 'main' function.
// Student
#include <string>
#include <sstream>
#include "card.h"
#include "stack.h"
string readLine(string p) { string l; cout << p; getline(cin, l); return l; }
void MovePile(Stack& src, Stack& dst)
{
	for (int i = 1; !src.empty(); i++)
	{
		Card c; src.top(c); dst.push(c); src.pop();
		cout << "  " << i << ") "; c.write_card(); cout << endl;
	}
}
int main()
{
	Deck deck; Stack myCards, myWins, pcCards, pcWins, tieCards;
	deck.shuffle();
	int iCount = 0;
	stringstream(readLine("Please enter the amount of cards to deal: ")) >> iCount;
	while (cin && (iCount < 1 || iCount > 26))
		stringstream(readLine("The amount has to be 1 through 26. Please re-enter: ")) >> iCount;
	for (int i = 0; i < iCount; i++) { pcCards.push(deck.dealCard()); myCards.push(deck.dealCard()); }
	bool bDone = false;
	while (!bDone && readLine("Would you like to draw a card? (y/n): ") == "y")
	{
		Card my, pc; myCards.top(my); pcCards.top(pc); myCards.pop(); pcCards.pop();
		cout << "You have the "; my.write_card(); cout << ".\nThe PC has the "; pc.write_card(); cout << ".\n";
		if (my.get_value() > pc.get_value()) { cout << "Yours is higher, so you get both cards.\n"; myWins.push(my); myWins.push(pc); }
		else if (my.get_value() < pc.get_value()) { cout << "Yours is lower, so the PC gets both cards.\n"; pcWins.push(pc); pcWins.push(my); }
		else { cout << "They are the same, so nobody gets them.\n"; tieCards.push(my); tieCards.push(pc); }
		if (pcCards.empty() && !pcWins.empty()) { cout << "The PC is out of draw cards. Transferring:\n"; MovePile(pcWins, pcCards); }
		if (myCards.empty() && !myWins.empty()) { cout << "You are out of draw cards. Transferring:\n"; MovePile(myWins, myCards); }
		bDone = pcCards.empty() || myCards.empty();
	}
	int iMe = myCards.size() + myWins.size(), iPc = pcCards.size() + pcWins.size();
	cout << "You ended with " << iMe << " card(s).\nThe PC ended with " << iPc << " card(s).\n" << tieCards.size() << " card(s) were tied.\n";
	if (iMe > iPc) cout << "Congratulations, you won!\n"; else if (iMe < iPc) cout << "Sorry, the PC won.\n"; else cout << "You tied.\n";
	readLine("Press Enter to exit . . . ");
	return 0;
}
