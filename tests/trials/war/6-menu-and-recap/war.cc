// Student - Assignment 2
// Keeps a list of who won so it can print a recap at the end.
#include <string>
#include <vector>
#include "card.h"
#include "stack.h"

char menu()
{
	std::string pick;
	while (true)
	{
		std::cout << "\nWhat next?\n  [y] turn over a card\n  [n] stop and see who wins\nChoice: ";
		if (!(std::cin >> pick)) return 'n';
		char c = std::tolower(pick.at(0));
		if (c == 'y' || c == 'n') return c;
		std::cout << "Not on the menu.\n";
	}
}

void restack(Stack& won, Stack& hand, std::string heading)
{
	std::vector<Card> moved;
	if (hand.empty())
		for (Card c; won.top(c) == success; won.pop()) { hand.push(c); moved.push_back(c); }
	if (!moved.empty()) std::cout << heading << std::endl;
	for (size_t i = 0; i < moved.size(); i++) { std::cout << "  * "; moved[i].write_card(); std::cout << std::endl; }
}

int main()
{
	Stack hand, won, aiHand, aiWon, limbo;
	std::vector<std::string> history;
	Deck deck;
	deck.shuffle();
	int size = 0;
	std::cout << "Set up -- cards to deal to each side: ";
	while (std::cin >> size && (size < 1 || size > 26)) std::cout << "(min 1, max 26): ";
	for (int i = 0; i < size; i++) { aiHand.push(deck.dealCard()); hand.push(deck.dealCard()); }

	while (!hand.empty() && !aiHand.empty() && menu() == 'y')
	{
		Card mine, ai;
		hand.top(mine); hand.pop();
		aiHand.top(ai); aiHand.pop();
		std::cout << "The AI reveals:\n    "; ai.write_card();
		std::cout << "\nYou reveal:\n    "; mine.write_card();
		if (ai.get_value() > mine.get_value()) { aiWon.push(ai); aiWon.push(mine); history.push_back("AI won"); }
		else if (ai.get_value() < mine.get_value()) { won.push(mine); won.push(ai); history.push_back("You won"); }
		else { limbo.push(ai); limbo.push(mine); history.push_back("Tied"); }
		std::cout << "\n" << history.back() << "." << std::endl;
		restack(aiWon, aiHand, "The AI's win pile becomes its draw pile:");
		restack(won, hand, "Your win pile becomes your draw pile:");
	}

	std::cout << "\nRecap\n";
	for (size_t r = 0; r < history.size(); r++) std::cout << "  Round " << r + 1 << ": " << history[r] << "\n";
	int you = hand.size() + won.size(), ai = aiHand.size() + aiWon.size();
	std::cout << "Cards left (you / AI / tie pile): " << you << " / " << ai << " / " << limbo.size() << "\n";
	std::cout << "Result: " << (you > ai ? "you defeated the AI" : you < ai ? "the AI defeated you" : "draw") << std::endl;
}
