// war.cc (Visual Studio)
#include <string>
#include "card.h"
#include "stack.h"
static Card Draw(Stack& s) { Card c; s.top(c); s.pop(); return c; }
static void Refill(Stack& d, Stack& w, string who)
{
	if (d.empty() == false || w.empty() == true) return;
	cout << "Moving " << who << " win pile to draw pile.\n";
	while (w.empty() == false) { Card c = Draw(w); d.push(c); cout << "Moving "; c.write_card(); cout << "\n"; }
}
int main()
{
	Deck deck; Stack d1, w1, d2, w2, ties;
	string input;
	deck.shuffle();
	cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
	getline(cin, input);
	while (cin && (atoi(input.c_str()) < 1 || atoi(input.c_str()) > 26)) { cout << "Invalid number of cards, try again: "; getline(cin, input); }
	for (int i = 0; i < atoi(input.c_str()); i++) { d2.push(deck.dealCard()); d1.push(deck.dealCard()); }
	cout << "Dealing cards.\nDo you want to begin playing (y/n)? ";
	getline(cin, input);
	do
	{
		Card a = Draw(d1), b = Draw(d2);
		cout << "Your card is a "; a.write_card();
		cout << "\nThe computer's card is a "; b.write_card();
		if (a.get_value() > b.get_value()) { w1.push(a); w1.push(b); cout << "\nYou won this round.\n"; }
		else if (a.get_value() < b.get_value()) { w2.push(b); w2.push(a); cout << "\nComputer won this round.\n"; }
		else { ties.push(a); ties.push(b); cout << "\nThis round is a tie.\n"; }
		Refill(d2, w2, "computer's");
		Refill(d1, w1, "your");
		input = "n";
		if (!d1.empty() && !d2.empty()) { cout << "Do you want to continue (y/n)? "; getline(cin, input); }
	} while (input == "y");
	int you = d1.size() + w1.size(), pc = d2.size() + w2.size();
	cout << "You have " << you << " cards.\nThe computer has " << pc << " cards.\nThere are " << ties.size() << " cards in the tie pile.\n";
	if (you == pc) cout << "Tie game.\n"; else if (you > pc) cout << "You win!\n"; else cout << "Computer wins!\n";
	system("pause");
}
