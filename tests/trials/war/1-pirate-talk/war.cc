// war.cc by Student. It was late and I made it pirate themed, sorry
#include <iostream>
#include <string>
#include "stack.h"
#include "card.h"

struct Pirate { Stack hand; Stack booty; };

int treasure(Pirate &p) { return p.hand.size() + p.booty.size(); }

// turns the booty (win pile) over into the hand (draw pile)
void haul(Pirate &p, string shout)
{
	if (p.hand.size() > 0 or p.booty.size() == 0)
		return;
	cout << shout << endl;
	do {
		Card c;
		p.booty.top(c);
		p.booty.pop();
		p.hand.push(c);
		cout << "  Heave ho, the ";
		c.write_card();
		cout << "!" << endl;
	} while (not p.booty.empty());
}

int main()
{
	Pirate ye, capn;
	Stack locker;
	Deck deck;
	int howMany;
	cout << "Ahoy! Cap'n Computer be shufflin' the deck." << endl;
	deck.shuffle();
	cout << "How many cards fer each of us, matey (26 at most)? ";
	cin >> howMany;
	while (howMany > 26 or howMany < 1) {
		cout << "Arr, that be no proper number. 1 to 26: ";
		cin >> howMany;
	}
	for (int i = 0; i < howMany; ++i) {
		capn.hand.push(deck.dealCard());
		ye.hand.push(deck.dealCard());
	}
	bool sailing = true;
	while (sailing) {
		char aye = 'n';
		cout << "\nDare ye turn a card (y/n)? ";
		cin >> aye;
		if (aye != 'y') {
			cout << "Abandonin' ship, eh?" << endl;
			sailing = false;
			continue;
		}
		Card yers, his;
		ye.hand.top(yers);
		capn.hand.top(his);
		ye.hand.pop();
		capn.hand.pop();
		cout << "Ye throw down the ";
		yers.write_card();
		cout << ".\nThe Cap'n answers with the ";
		his.write_card();
		cout << ".\n";
		if (yers.get_value() == his.get_value()) {
			cout << "Dead even! Both go to Davy Jones' locker." << endl;
			locker.push(yers);
			locker.push(his);
		} else if (yers.get_value() > his.get_value()) {
			cout << "The booty be yers!" << endl;
			ye.booty.push(yers);
			ye.booty.push(his);
		} else {
			cout << "The Cap'n plunders ye!" << endl;
			capn.booty.push(his);
			capn.booty.push(yers);
		}
		haul(capn, "The Cap'n hauls up his booty:");
		haul(ye, "Ye haul up yer booty:");
		sailing = treasure(ye) > 0 and treasure(capn) > 0;
	}
	cout << "\nYe hold " << treasure(ye) << " cards, the Cap'n holds " << treasure(capn)
	     << ", and " << locker.size() << " lie in the locker." << endl;
	if (treasure(ye) > treasure(capn)) cout << "Ye win, ye scallywag!" << endl;
	else if (treasure(ye) < treasure(capn)) cout << "The Cap'n wins. Walk the plank!" << endl;
	else cout << "A draw! Parley!" << endl;
	return 0;
}
