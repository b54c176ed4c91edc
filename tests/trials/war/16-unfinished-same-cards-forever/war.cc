#include "stack.h"
#include "card.h"
Stack player, computer, playerWins, computerWins;
int main()
{
	Deck d;
	d.shuffle();
	int cards;
	cout << "enter number of cards" << endl;
	cin >> cards;
	if (cards > 26)
		cout << "too many" << endl;
	for (int i = 0; i < cards; i++)
	{
		computer.push(d.dealCard());
		player.push(d.dealCard());
	}
	char c;
	cout << "play? y/n" << endl;
	while (cin >> c && c == 'y')
	{
		Card p, q;
		player.top(p);
		computer.top(q);
		cout << "you have "; p.write_card(); cout << endl;
		cout << "computer has "; q.write_card(); cout << endl;
		if (p.get_value() > q.get_value()) { cout << "you win" << endl; playerWins.push(p); }
		else { cout << "computer wins" << endl; computerWins.push(q); }
		cout << "size is " << player.size() << endl; // why doesnt this go down??
		// still need ties and moving piles and the winner
		cout << "play? y/n" << endl;
	}
	cout << "bye" << endl;
}
