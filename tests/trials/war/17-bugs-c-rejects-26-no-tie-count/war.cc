// War.cpp
#include <string>
#include "stack.h"
const int MAX = 26;
struct Piles { Stack Draw, Win; int Count() { return Draw.size() + Win.size(); } };
void Check(Piles &P, string Name)
{
	Card C;
	if (P.Draw.empty() && P.Count() > 0)
	{
		cout << "Moving " + Name + " win pile to draw pile.\n";
		while (P.Win.top(C) == success) { cout << "Moving "; C.write_card(); cout << "\n"; P.Draw.push(C); P.Win.pop(); }
	}
}
int main()
{
	Piles You, Comp; Stack Tie; Deck D;
	int N; string S;
	D.shuffle();
	cout << "How many cards in each hand (not more than 26)? ";
	while (cin >> N && !(N > 0 && N < MAX)) cout << "Invalid entry. Enter again: ";
	for (int i = 0; i < N; i++) { Comp.Draw.push(D.dealCard()); You.Draw.push(D.dealCard()); }
	while (You.Count() > 0 && Comp.Count() > 0 && S != "n" && cin)
	{
		cout << "Flip a card (y/n)? ";
		cin >> S;
		if (S != "y") continue;
		Card A, B;
		You.Draw.top(A); You.Draw.pop(); Comp.Draw.top(B); Comp.Draw.pop();
		cout << "Your card is a "; A.write_card(); cout << "\nThe computer's card is a "; B.write_card();
		if (A.get_value() > B.get_value()) { cout << "\nYou win this round.\n"; You.Win.push(A); You.Win.push(B); }
		else if (A.get_value() < B.get_value()) { cout << "\nComputer wins this round.\n"; Comp.Win.push(B); Comp.Win.push(A); }
		else { cout << "\nTie.\n"; Tie.push(A); Tie.push(B); }
		Check(Comp, "computer's"); Check(You, "your");
	}
	cout << "You have " << You.Count() << " cards.\nThe computer has " << Comp.Count() << " cards.\n";
	if (You.Count() > Comp.Count()) cout << "You win!\n";
	else if (You.Count() < Comp.Count()) cout << "Computer wins!\n";
	else cout << "Draw!\n";
	system("pause");
}
