//*****************************************
// WAR.CC     Student     CSCI 132     HW 2
//*****************************************
#include "stack.h"
#include "card.h"

void Banner()
{
	cout << "*************************************\n"
	        "*   W   W    A    RRRR    !!        *\n"
	        "*   W W W   AAA   RRRR    !!        *\n"
	        "*    W W   A   A  R   R   ..        *\n"
	        "*************************************\n"
	        "RULES: If your card is higher, you win the round.\n"
	        "If it is lower, the computer wins the round. A tie removes both.\n"
	        "Aces are low: even the Two of Clubs beats the Ace of Spades.\n"
	        "Run out of cards and you lose!\n\n";
}

void Shift(Stack &Src, Stack &Dst, Card &C)
{
	Src.top(C);
	Src.pop();
	Dst.push(C);
}

void Flip(Stack &Win, Stack &Draw, const char *Who)
{
	if (!Draw.empty() || Win.empty()) return;
	cout << "*** FLIPPING " << Who << " WIN PILE ***\n";
	Card C;
	while (!Win.empty())
	{
		Shift(Win, Draw, C);
		cout << "* ";
		C.write_card();
		cout << "\n";
	}
}

int main()
{
	Deck TheDeck;
	Stack PD, PW, CD, CW, Tie;
	int N;
	char Go;
	Banner();
	TheDeck.shuffle();
	cout << "NUMBER OF CARDS (MAX 26) >> ";
	for (cin >> N; N < 1 || N > 26; cin >> N)
		cout << "!!! INVALID !!! NUMBER OF CARDS >> ";
	for (int I = 0; I < N; I++)
	{
		CD.push(TheDeck.dealCard());
		PD.push(TheDeck.dealCard());
	}
	cout << "READY (y/n) >> ";
	cin >> Go;
	while (Go == 'y' || Go == 'Y')
	{
		Card P, C;
		PD.top(P);
		CD.top(C);
		cout << "\n=====================\nPLAYER   : ";
		P.write_card();
		cout << "\nCOMPUTER : ";
		C.write_card();
		cout << "\n=====================\n";
		if (P.get_value() > C.get_value()) { cout << "*** PLAYER WINS THE BATTLE ***\n"; Shift(PD, PW, P); Shift(CD, PW, C); }
		else if (P.get_value() < C.get_value()) { cout << "*** COMPUTER WINS THE BATTLE ***\n"; Shift(CD, CW, C); Shift(PD, CW, P); }
		else { cout << "*** STALEMATE ***\n"; Shift(PD, Tie, P); Shift(CD, Tie, C); }
		Flip(CW, CD, "COMPUTER");
		Flip(PW, PD, "PLAYER");
		if (PD.empty() || CD.empty()) Go = 'n';
		else { cout << "AGAIN (y/n) >> "; cin >> Go; }
	}
	int PT = PD.size() + PW.size(), CT = CD.size() + CW.size();
	cout << "\n####### GAME OVER #######\nPLAYER ...... " << PT << "\nCOMPUTER .... " << CT << "\nTIE PILE .... " << Tie.size() << "\n";
	if (PT > CT) cout << "*** PLAYER WINS THE WAR ***\n";
	if (PT < CT) cout << "*** COMPUTER WINS THE WAR ***\n";
	if (PT == CT) cout << "*** THE WAR IS A DRAW ***\n";
	return 0;
}
