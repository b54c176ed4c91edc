// war.cc : Defines the entry point for the console application.
#include "stack.h"
void MovePile(Stack& stkFrom, Stack& stkTo)
{
	Card crd;
	while (stkFrom.top(crd) == success)
	{
		stkFrom.pop(); stkTo.push(crd);
		cout << "Card moved to draw pile: "; crd.write_card(); cout << endl;
	}
}
int main(int argc, char* argv[])
{
	Deck dck; Stack stkUD, stkUW, stkCD, stkCW, stkTie; Card crdU, crdC;
	int nCards = 0; char chAns = 'Y';
	dck.shuffle();
	cout << "Please Enter The Number Of Cards (1-26): ";
	while (!(cin >> nCards) || nCards < 1 || nCards > 26)
	{
		if (cin.eof()) return -1;
		cin.clear(); cin.ignore(1000, '\n'); cout << "Invalid Entry. Try Again: ";
	}
	for (int i = 0; i < nCards; i++) { stkCD.push(dck.dealCard()); stkUD.push(dck.dealCard()); }
	while (stkUD.size() > 0 && stkCD.size() > 0 && cout << "Continue (Y/N)? " && cin >> chAns && toupper(chAns) == 'Y')
	{
		stkUD.top(crdU); stkUD.pop(); stkCD.top(crdC); stkCD.pop();
		cout << "Computer's Card:\t"; crdC.write_card(); cout << "\nPlayer's Card:\t\t"; crdU.write_card();
		if (crdU.get_value() > crdC.get_value()) { cout << "\nPlayer Wins The Hand.\n"; stkUW.push(crdU); stkUW.push(crdC); }
		else if (crdU.get_value() < crdC.get_value()) { cout << "\nComputer Wins The Hand.\n"; stkCW.push(crdC); stkCW.push(crdU); }
		else { cout << "\nThe Hand Is Tied.\n"; stkTie.push(crdC); stkTie.push(crdU); }
		if (stkCD.empty()) MovePile(stkCW, stkCD);
		if (stkUD.empty()) MovePile(stkUW, stkUD);
	}
	int nU = stkUD.size() + stkUW.size(), nC = stkCD.size() + stkCW.size();
	cout << "Computer's Total:\t" << nC << "\nPlayer's Total:\t\t" << nU << "\nTie Pile:\t\t" << stkTie.size() << endl;
	cout << (nU > nC ? "Player Wins The Game." : nU < nC ? "Computer Wins The Game." : "The Game Is Tied.") << "\nPress Enter to exit . . .";
	cin.ignore(1000, '\n'); cin.get();
	return 0;
}
