// A Tale of War, by Student
#include "stack.h"
#include "card.h"

void rally(Stack &camp, Stack &army, const char *herald)
{
	if (!army.empty() || camp.empty())
		return;
	cout << herald << '\n';
	Card knight;
	while (camp.top(knight) != underflow) {
		cout << "    The "; knight.write_card(); cout << " returns to the ranks.\n";
		army.push(knight);
		camp.pop();
	}
}

bool counsel()
{
	char word = 'n';
	cout << "\nWilt thou ride into battle (y/n)? ";
	cin >> word;
	return word == 'y';
}

int main()
{
	Deck realm;
	Stack thyArmy, thyCamp, foeArmy, foeCamp, graves;
	int levy;
	realm.shuffle();
	cout << "Hark! The dread Computer marches upon thy kingdom.\nHow many cards shall each army muster? ";
	while (cin >> levy && (levy > 26 || levy < 1))
		cout << "Nay, my liege. No fewer than one, no more than six and twenty: ";
	for (int i = 0; i < levy; i++) {
		foeArmy.push(realm.dealCard());
		thyArmy.push(realm.dealCard());
	}
	while (!(thyArmy.empty() || foeArmy.empty()) && counsel()) {
		Card hero, foe;
		thyArmy.top(hero), thyArmy.pop();
		foeArmy.top(foe), foeArmy.pop();
		cout << "Thy champion, the "; hero.write_card();
		cout << ", meets the enemy's "; foe.write_card(); cout << ".\n";
		if (hero.get_value() < foe.get_value()) {
			cout << "Alas, the enemy prevails.\n";
			foeCamp.push(foe), foeCamp.push(hero);
		} else if (foe.get_value() < hero.get_value()) {
			cout << "Huzzah! The field is thine.\n";
			thyCamp.push(hero), thyCamp.push(foe);
		} else {
			cout << "Evenly matched, both fall.\n";
			graves.push(hero), graves.push(foe);
		}
		rally(foeCamp, foeArmy, "The enemy rallies his win pile.");
		rally(thyCamp, thyArmy, "Thou dost rally thy win pile.");
	}
	int thine = thyArmy.size() + thyCamp.size(), foes = foeArmy.size() + foeCamp.size();
	cout << "\nThy host numbers " << thine << ". The enemy's numbers " << foes << ". " << graves.size() << " lie in the tie pile.\n";
	cout << (thine > foes ? "Thou art victorious!" : thine < foes ? "Thy kingdom has fallen to the Computer." : "A truce is declared.") << "\nTHE END\n";
}
