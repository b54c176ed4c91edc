#include "stack.h"
#include "card.h"
// Student hw2

void moveCards(Stack& win, Stack& draw)
{
	for (int i = 0; i < win.size(); i++)
	{
		Card c;
		win.top(c);
		win.pop();
		draw.push(c);
		cout << "Moving "; c.write_card(); cout << endl;
	}
}
int main()
{
	Stack a, aWin, b, bWin, tie;
	Deck deck;
	int num;
	string s;
	deck.shuffle();
	cout << "Shuffling the deck\nHow many cards? ";
	cin >> num;
	while (num < 1 || num > 26) { cout << "Invalid number of cards. How many cards? "; cin >> num; }
	for (int i = 0; i < num; i++) { b.push(deck.dealCard()); a.push(deck.dealCard()); }
	while (!a.empty() && !b.empty() && (cout << "Do you want to play a round (y/n)? ") && (cin >> s) && s == "y")
	{
		Card x, y;
		a.top(x); b.top(y); a.pop(); b.pop();
		cout << "Your card is the "; x.write_card(); cout << endl << "Computer's card is the "; y.write_card(); cout << endl;
		if (x.get_value() > y.get_value()) { aWin.push(x); aWin.push(y); cout << "You won the round" << endl; }
		else if (y.get_value() > x.get_value()) { bWin.push(y); bWin.push(x); cout << "Computer won the round" << endl; }
		else { tie.push(x); tie.push(y); cout << "The round was a tie" << endl; }
		if (b.empty() && !bWin.empty()) { cout << "Refilling computer's draw pile" << endl; moveCards(bWin, b); }
		if (a.empty() && !aWin.empty()) { cout << "Refilling your draw pile" << endl; moveCards(aWin, a); }
	}
	int t1 = a.size() + aWin.size(), t2 = b.size() + bWin.size();
	cout << "You have " << t1 << " cards" << endl << "Computer has " << t2 << " cards" << endl << "Tie pile has " << tie.size() << " cards" << endl;
	if (t1 > t2) cout << "You won the game" << endl;
	else if (t2 > t1) cout << "Computer won the game" << endl;
	else cout << "The game was a tie" << endl;
}
