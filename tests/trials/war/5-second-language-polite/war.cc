// Name: Student
// This program is make the game of war with using stack
#include "stack.h"
#include "card.h"

// pass all card from pile origin to pile destiny
void passCards(Stack &origin, Stack &destiny)
{
	Card aux;
	while (origin.empty() == false)
	{
		origin.top(aux);
		origin.pop();
		destiny.push(aux);
		cout << "Is passing the card ";
		aux.write_card();
		cout << endl;
	}
}

int main()
{
	Deck baraja;
	Stack drawUser, winUser, drawPc, winPc, equals;
	Card cardUser, cardPc;
	int quantity;
	char option;
	bool finish = false;

	cout << "The cards are mixing, wait please." << endl;
	baraja.shuffle();
	cout << "Please introduce how much cards you want: ";
	cin >> quantity;
	while (quantity < 1 || quantity > 26)
	{
		cout << "Sorry, is not possible this quantity. Introduce other (1 until 26): ";
		cin >> quantity;
	}
	for (int i = 0; i < quantity; i++)
	{
		drawPc.push(baraja.dealCard());
		drawUser.push(baraja.dealCard());
	}
	cout << "You want start? (y/n) ";
	cin >> option;
	while (option == 'y' && !finish)
	{
		drawUser.top(cardUser);
		drawPc.top(cardPc);
		drawUser.pop();
		drawPc.pop();
		cout << "The card of you is "; cardUser.write_card(); cout << endl;
		cout << "The card of the machine is "; cardPc.write_card(); cout << endl;
		if (cardUser.get_value() > cardPc.get_value())
		{
			cout << "You gain this turn" << endl;
			winUser.push(cardUser); winUser.push(cardPc);
		}
		if (cardUser.get_value() < cardPc.get_value())
		{
			cout << "The machine gain this turn" << endl;
			winPc.push(cardPc); winPc.push(cardUser);
		}
		if (cardUser.get_value() == cardPc.get_value())
		{
			cout << "Are equals, nobody gain" << endl;
			equals.push(cardPc); equals.push(cardUser);
		}
		if (drawPc.empty() && !winPc.empty())
		{
			cout << "The machine take again his gained cards" << endl;
			passCards(winPc, drawPc);
		}
		if (drawUser.empty() && !winUser.empty())
		{
			cout << "You take again your gained cards" << endl;
			passCards(winUser, drawUser);
		}
		finish = drawPc.empty() || drawUser.empty();
		if (!finish)
		{
			cout << "You want follow playing? (y/n) ";
			cin >> option;
		}
	}
	int t1 = drawUser.size() + winUser.size();
	int t2 = drawPc.size() + winPc.size();
	cout << "Cards of you: " << t1 << endl << "Cards of the machine: " << t2 << endl;
	cout << "Cards in the pile of equals: " << equals.size() << endl;
	if (t1 > t2) cout << "Felicitations, the winner is you" << endl;
	else if (t2 > t1) cout << "I am sorry, the winner is the machine" << endl;
	else cout << "There is not winner" << endl;
	return 0;
}
