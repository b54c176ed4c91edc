// Crashes, CSCI 132, section 2, assignment 2, 2/14/14
// The game of war, with the piles kept on the heap.
#include "stack.h"

Stack *userDraw, *userWin, *compDraw, *compWin, *tiePile;

// Pre: from is not empty. Post: its top card is printed, removed and returned.
Card draw(Stack *from, const char *label)
{
	Card card;
	from->top(card);
	from->pop();
	cout << label;
	card.write_card();
	cout << endl;
	return card;
}

// Pre: none. Post: an empty draw pile holds the old win pile.
void restock(Stack *to, Stack *from, const char *whose)
{
	if (to->empty() && !from->empty())
	{
		cout << "Moving " << whose << " win pile to draw pile." << endl;
		while (!from->empty())
			to->push(draw(from, "Moving "));
	}
}

// Pre: both have a card. Post: one round is played.
void battle()
{
	Card user = draw(userDraw, "Your card is a ");
	Card comp = draw(compDraw, "The computer's card is a ");
	if (user.get_value() > comp.get_value())
	{
		cout << "You win this round." << endl;
		userWin->push(user);
		userWin->push(comp);
	}
	else if (user.get_value() < comp.get_value())
	{
		cout << "Computer wins this round." << endl;
		compWin->push(comp);
		compWin->push(user);
	}
	else
	{
		cout << "This round is a tie." << endl;
		tiePile->push(user);
		tiePile->push(comp);
	}
}

int main()
{
	userDraw = new Stack;
	userWin = new Stack;
	compDraw = new Stack;
	compWin = new Stack;
	Deck deck;
	deck.shuffle();

	int cards = 0;
	do
		cout << "How many cards in each hand (1 to 26)? ";
	while (cin >> cards && (cards < 1 || cards > 26));
	for (int i = 0; i < cards; i++)
	{
		compDraw->push(deck.dealCard());
		userDraw->push(deck.dealCard());
	}

	char answer;
	while (!userDraw->empty() && !compDraw->empty())
	{
		cout << "Do you want to continue (y/n)? ";
		if (!(cin >> answer) || answer == 'n')
			break;
		battle();
		restock(compDraw, compWin, "computer's");
		restock(userDraw, userWin, "your");
	}

	int user = userDraw->size() + userWin->size();
	int comp = compDraw->size() + compWin->size();
	cout << "You have " << user << " cards." << endl;
	cout << "The computer has " << comp << " cards." << endl;
	cout << "There are " << 2 * cards - user - comp << " cards in the tie pile." << endl;
	cout << (user > comp ? "You win!" : user < comp ? "Computer wins!" : "Tie game.") << endl;
	return 0;
}
