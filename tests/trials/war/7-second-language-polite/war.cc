// Homework 2. Student.
// This program is play the War game with user.
#include "stack.h"
#include "card.h"

// give all card from pila a to pila b
void pasar(Stack &a, Stack &b)
{
	Card carta;
	while (a.empty() == false)
	{
		a.top(carta);
		b.push(carta);
		a.pop();
		cout << "It is passing the ";
		carta.write_card();
		cout << endl;
	}
}

int main()
{
	Deck mazo;
	Stack jug, jugGana, pc, pcGana, empate;
	int cant;
	char resp;
	mazo.shuffle();
	cout << "I am mixing the cards." << endl;
	cout << "Please, how much cards you want for each one? ";
	cin >> cant;
	while (cant <= 0 or cant >= 27)
	{
		cout << "Sorry, is not possible this quantity. Put other (1 until 26): ";
		cin >> cant;
	}
	for (int i = 1; i <= cant; i++)
	{
		pc.push(mazo.dealCard());
		jug.push(mazo.dealCard());
	}
	cout << "You want start? (y/n) ";
	cin >> resp;
	while (resp == 'y')
	{
		Card c1, c2;
		jug.top(c1);
		pc.top(c2);
		jug.pop();
		pc.pop();
		cout << "The card of you is: "; c1.write_card(); cout << endl;
		cout << "The card of machine is: "; c2.write_card(); cout << endl;
		if (c1.get_value() > c2.get_value())
		{
			cout << "You have gained this turn" << endl;
			jugGana.push(c1); jugGana.push(c2);
		}
		if (c1.get_value() < c2.get_value())
		{
			cout << "The machine have gained this turn" << endl;
			pcGana.push(c2); pcGana.push(c1);
		}
		if (c1.get_value() == c2.get_value())
		{
			cout << "Are equals, nobody gain" << endl;
			empate.push(c1); empate.push(c2);
		}
		if (pc.empty() and not pcGana.empty()) { cout << "Machine take again his gained cards" << endl; pasar(pcGana, pc); }
		if (jug.empty() and not jugGana.empty()) { cout << "You take again your gained cards" << endl; pasar(jugGana, jug); }
		if (pc.empty() or jug.empty())
		{
			cout << "The cards of one player are finish." << endl;
			resp = 'n';
		}
		else
		{
			cout << "You want follow playing? (y/n) ";
			cin >> resp;
		}
	}
	int t1 = jug.size() + jugGana.size();
	int t2 = pc.size() + pcGana.size();
	cout << "Cards of you: " << t1 << endl << "Cards of machine: " << t2 << endl << "Cards of equals: " << empate.size() << endl;
	if (t1 > t2) cout << "Felicitations, the winner is you" << endl;
	else if (t2 > t1) cout << "The winner is the machine, sorry" << endl;
	else cout << "The game finish in equality" << endl;
	return 0;
}
