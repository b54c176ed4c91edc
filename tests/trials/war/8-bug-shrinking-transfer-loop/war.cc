// war card game
#include "card.h"
#include "stack.h"
void transfer(Stack &winPile, Stack &drawPile)
{
	Card temp;
	for (int i = 0; i < winPile.size(); i++)
	{
		winPile.top(temp); winPile.pop(); drawPile.push(temp);
		cout << "Now moving "; temp.write_card(); cout << "." << endl;
	}
}
int main()
{
	Stack d1, w1, d2, w2, ties; Deck cards; Card one, two; int amount; char choice;
	cards.shuffle();
	cout << "The deck is shuffled. How many cards do you want? "; cin >> amount;
	while (!(amount > 0 && amount < 27)) { cout << "You can't have that many. How many? "; cin >> amount; }
	for (int i = 0; i < amount; i++) { d2.push(cards.dealCard()); d1.push(cards.dealCard()); }
	cout << "Type y to play: "; cin >> choice;
	while (choice == 'y')
	{
		d1.top(one); d1.pop(); d2.top(two); d2.pop();
		cout << "You drew a "; one.write_card(); cout << ".\nThe computer drew a "; two.write_card(); cout << ".\n";
		if (one.get_value() > two.get_value()) { w1.push(one); w1.push(two); cout << "You won the hand!\n"; }
		else if (two.get_value() > one.get_value()) { w2.push(two); w2.push(one); cout << "The computer won the hand!\n"; }
		else { ties.push(one); ties.push(two); cout << "You tied!\n"; }
		if (d2.empty()) transfer(w2, d2);
		if (d1.empty()) transfer(w1, d1);
		choice = 'n';
		if (!d1.empty() && !d2.empty()) { cout << "Type y to keep playing, n to stop: "; cin >> choice; }
	}
	int you = d1.size() + w1.size(), it = d2.size() + w2.size();
	cout << "Your total: " << you << "\nComputer's total: " << it << "\nTie total: " << ties.size() << endl;
	if (you > it) cout << "You are the winner!\n"; else if (it > you) cout << "The computer is the winner!\n"; else cout << "Nobody wins!\n";
}
