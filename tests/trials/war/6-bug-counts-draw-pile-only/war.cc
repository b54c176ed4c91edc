/* Student - CSCI132 - assign2
   plays the card game war */
#include "stack.h"
#include "card.h"

//pre: game is over  post: results are printed
void results(Stack user, Stack comp, Stack tie) {
	cout << "\n--- Results ---\n";
	cout << "Cards you own: " << user.size() << "\nCards the computer owns: " << comp.size() << "\nCards lost to ties: " << tie.size() << endl;
	if (user.size() > comp.size()) cout << "Congratulations, you won the war." << endl;
	else if (user.size() < comp.size()) cout << "Unfortunately, you lost the war." << endl;
	else cout << "The war ends in a tie." << endl;
}

//pre: none  post: draw is refilled if it needed to be
void check(Stack &draw, Stack &win) {
	if (draw.empty()) {
		Card c;
		while (!win.empty()) {
			win.top(c); draw.push(c); win.pop();
			c.write_card();
			cout << " goes back to the draw pile" << endl;
		}
	}
}

int main() {
	Deck d;
	Stack user, userW, comp, compW, tie;
	int c = 0;
	char yn = 'n';
	d.shuffle();
	cout << "Please choose the amount of cards: ";
	cin >> c;
	while (!(c > 0 && c < 27)) { cout << "Must be 1 through 26: "; cin >> c; }
	for (int i = c; i >= 1; i--) { comp.push(d.dealCard()); user.push(d.dealCard()); }
	cout << "Begin? (y/n): ";
	cin >> yn;
	while (yn == 'y' && !user.empty() && !comp.empty()) {
		Card uc, cc;
		user.top(uc); comp.top(cc); user.pop(); comp.pop();
		cout << "You drew: "; uc.write_card();
		cout << "\nComputer drew: "; cc.write_card();
		if (uc.get_value() == cc.get_value()) { cout << "\nYou tied the battle.\n"; tie.push(uc); tie.push(cc); }
		else if (uc.get_value() > cc.get_value()) { cout << "\nYou won the battle.\n"; userW.push(uc); userW.push(cc); }
		else { cout << "\nYou lost the battle.\n"; compW.push(cc); compW.push(uc); }
		check(comp, compW);
		check(user, userW);
		if (!user.empty() && !comp.empty()) { cout << "Continue? (y/n): "; cin >> yn; }
	}
	results(user, comp, tie);
	return 0;
}
