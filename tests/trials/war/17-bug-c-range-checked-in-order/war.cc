// Assignment 2
#include "card.h"
#include "stack.h"
Stack drawU, winU, drawC, winC, tieS;
int readHand()
{
	int h;
	cout << "How many cards in each hand (not more than 26)? ";
	cin >> h;
	while (h > 26) { cout << "That's too many cards. Please enter a number less than 27: "; cin >> h; }
	while (h < 1) { cout << "Please enter a number greater than zero: "; cin >> h; }
	return h;
}
void turn(Stack &w, Stack &d)
{
	Card x;
	do { w.top(x); w.pop(); d.push(x); cout << "Moving "; x.write_card(); cout << endl; } while (!w.empty());
}
void doRound()
{
	Card u, c;
	drawU.top(u); drawC.top(c); drawU.pop(); drawC.pop();
	cout << "Your card is a "; u.write_card();
	cout << "\nThe computers card is a "; c.write_card();
	if (u.get_value() == c.get_value()) { cout << "\nThis round is a tie.\n"; tieS.push(u); tieS.push(c); }
	else if (u.get_value() > c.get_value()) { cout << "\nYou win this round.\n"; winU.push(u); winU.push(c); }
	else { cout << "\nComputer wins this round.\n"; winC.push(c); winC.push(u); }
	if (drawC.empty() && !winC.empty()) { cout << "Moving computers win pile to draw pile.\n"; turn(winC, drawC); }
	if (drawU.empty() && !winU.empty()) { cout << "Moving your win pile to draw pile.\n"; turn(winU, drawU); }
}
int main()
{
	Deck d;
	d.shuffle();
	cout << "Shuffling cards.\n";
	for (int h = readHand(); h > 0; h--) { drawC.push(d.dealCard()); drawU.push(d.dealCard()); }
	char a;
	cout << "Do you want to begin playing (y/n)? "; cin >> a;
	while (a == 'y')
	{
		doRound();
		if (drawU.empty() || drawC.empty()) a = 'n';
		else { cout << "Do you want to continue (y/n)? "; cin >> a; }
	}
	int u = drawU.size() + winU.size(), c = drawC.size() + winC.size();
	cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tieS.size() << " cards in the tie pile.\n";
	if (u > c) cout << "You win!\n"; else if (u < c) cout << "Computer wins!\n"; else cout << "Tie game!\n";
}
