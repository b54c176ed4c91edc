// war.cpp : Defines the entry point for the console application.
#include <iostream>
#include <cstdlib>
#include "card.h"
#include "stack.h"
using namespace std;

void FlipPile(Stack &Win, Stack &Draw, const char *Who)
{
	if (!Draw.empty() || Win.empty()) return;
	cout << "Moving " << Who << " win pile to the draw pile." << endl;
	Card Temp;
	while (Win.top(Temp) == success)
	{
		cout << "Moving "; Temp.write_card(); cout << endl;
		Draw.push(Temp);
		Win.pop();
	}
}

int main()
{
	Deck MyDeck;
	Stack UserDraw, UserWin, CompDraw, CompWin, Ties;
	int NumCards;
	char Answer;
	system("cls");
	cout << "Shuffling Cards..." << endl;
	MyDeck.shuffle();
	cout << "How many cards in each hand (no more then 26)? ";
	cin >> NumCards;
	while (NumCards > 26 || NumCards < 1)
	{
		if (NumCards > 26) cout << "Thats to many cards. Please enter a number less then 27: ";
		else cout << "Please enter a number greater then zero: ";
		cin >> NumCards;
	}
	cout << "\nDealing Cards...\n\n";
	for (int i = 0; i < NumCards; i++)
	{
		CompDraw.push(MyDeck.dealCard());
		UserDraw.push(MyDeck.dealCard());
	}
	cout << "Do you want to begin playing (Y/N)? ";
	cin >> Answer;
	bool bDone = false;
	while (!bDone && (Answer == 'y' || Answer == 'Y'))
	{
		Card U, C;
		UserDraw.top(U); UserDraw.pop();
		CompDraw.top(C); CompDraw.pop();
		cout << "\nYour card is a "; U.write_card();
		cout << "\nThe computers card is a "; C.write_card(); cout << endl;
		if (U.get_value() > C.get_value()) { cout << "You win this round!\n\n"; UserWin.push(U); UserWin.push(C); }
		else if (U.get_value() < C.get_value()) { cout << "Computer wins this round!\n\n"; CompWin.push(C); CompWin.push(U); }
		else { cout << "This round is a tie!\n\n"; Ties.push(U); Ties.push(C); }
		FlipPile(CompWin, CompDraw, "computers");
		FlipPile(UserWin, UserDraw, "your");
		bDone = UserDraw.empty() || CompDraw.empty();
		if (!bDone) { cout << "Do you want to continue (Y/N)? "; cin >> Answer; }
	}
	int nUser = UserDraw.size() + UserWin.size(), nComp = CompDraw.size() + CompWin.size();
	cout << "\nYou have " << nUser << " cards.\nThe computer has " << nComp << " cards.\n";
	cout << "Their are " << Ties.size() << " cards in the tie pile.\n";
	if (nUser > nComp) cout << "You Win!!\n";
	else if (nComp > nUser) cout << "Computer Wins!!\n";
	else cout << "Its a tie!!\n";
	system("pause");
	return 0;
}
