// war.cc : Defines the entry point for the console application.
// Student (written in Visual Studio at home)
#include <iostream>
#include <limits>
#include "card.h"
#include "stack.h"
using namespace std;

void MoveAll(Stack& stkFrom, Stack& stkTo)
{
	int nCount = stkFrom.size();
	for (int i = 1; i <= nCount; i++)
	{
		Card crd;
		stkFrom.top(crd);
		stkFrom.pop();
		stkTo.push(crd);
		cout << "Card " << i << " of " << nCount << ": ";
		crd.write_card();
		cout << endl;
	}
}

int main(int argc, char* argv[])
{
	Deck dck;
	Stack stkMine, stkMineWon, stkComp, stkCompWon, stkTie;
	int nHand = 0;
	char chKey;
	bool bRun = true;
	dck.shuffle();
	cout << "War v1.0" << endl << "Enter Number Of Cards: ";
	cin >> nHand;
	while (nHand < 1 || nHand > 26)
	{
		cout << "Error! Enter Number Of Cards (1-26): ";
		cin >> nHand;
	}
	for (int i = 0; i < nHand; i++) { stkComp.push(dck.dealCard()); stkMine.push(dck.dealCard()); }
	while (bRun)
	{
		cout << "Draw A Card? (Y/N): ";
		cin >> chKey;
		bRun = (toupper(chKey) == 'Y');
		if (bRun)
		{
			Card crdMine, crdComp;
			stkMine.top(crdMine); stkMine.pop();
			stkComp.top(crdComp); stkComp.pop();
			cout << endl << "Your Card:" << endl << "\t"; crdMine.write_card();
			cout << endl << "Opponent Card:" << endl << "\t"; crdComp.write_card();
			cout << endl << "Round Result:" << endl << "\t";
			if (crdMine.get_value() > crdComp.get_value()) { cout << "WIN" << endl; stkMineWon.push(crdMine); stkMineWon.push(crdComp); }
			else if (crdMine.get_value() < crdComp.get_value()) { cout << "LOSS" << endl; stkCompWon.push(crdComp); stkCompWon.push(crdMine); }
			else { cout << "TIE" << endl; stkTie.push(crdMine); stkTie.push(crdComp); }
			if (stkComp.empty() && !stkCompWon.empty()) { cout << "Refilling Opponent Draw Pile" << endl; MoveAll(stkCompWon, stkComp); }
			if (stkMine.empty() && !stkMineWon.empty()) { cout << "Refilling Your Draw Pile" << endl; MoveAll(stkMineWon, stkMine); }
			if (stkMine.empty() || stkComp.empty()) bRun = false;
		}
	}
	int nMine = stkMine.size() + stkMineWon.size();
	int nComp = stkComp.size() + stkCompWon.size();
	cout << "Your Total:\n\t" << nMine << "\nOpponent Total:\n\t" << nComp << "\nTie Pile:\n\t" << stkTie.size() << endl;
	cout << "Game Result:\n\t" << (nMine > nComp ? "VICTORY" : nMine < nComp ? "DEFEAT" : "TIE") << endl;
	cout << "Press Enter to exit . . .";
	cin.ignore(numeric_limits<streamsize>::max(), '\n');
	cin.get();
	return 0;
}
