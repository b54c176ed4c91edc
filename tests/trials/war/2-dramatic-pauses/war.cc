// WAR with suspense -- Student
#include <unistd.h>
#include "stack.h"

void dots(const char *msg) {
	cout << msg << flush;
	for (int i = 0; i < 3; i++) { usleep(15000); cout << '.' << flush; }
	cout << ' ';
}

void reload(Stack &from, Stack &to, const char *msg) {
	if (to.size() > 0 || from.size() == 0) return;
	dots(msg);
	cout << endl;
	do {
		Card c;
		from.top(c); to.push(c); from.pop();
		cout << "\t>> "; c.write_card(); cout << endl;
	} while (from.size() > 0);
}

int main() {
	Deck deck;
	Stack hand, loot, botHand, botLoot, trash;
	dots("Shuffling"); deck.shuffle(); cout << "done!" << endl;
	int n;
	cout << "How many cards do you dare to take? ";
	cin >> n;
	while (!(n >= 1 && n <= 26)) { cout << "Nope. 1 through 26: "; cin >> n; }
	dots("Dealing");
	for (int i = 0; i < n; i++) { botHand.push(deck.dealCard()); hand.push(deck.dealCard()); }
	cout << "done!" << endl;

	char c = 'y';
	while (c == 'y' && hand.size() && botHand.size()) {
		cout << "\nReady? (y/n) ";
		cin >> c;
		if (c == 'y') {
			Card me, bot;
			hand.top(me); hand.pop();
			botHand.top(bot); botHand.pop();
			cout << "3, 2, 1, WAR!" << endl;
			dots("You flip"); me.write_card(); cout << "!" << endl;
			dots("The bot flips"); bot.write_card(); cout << "!" << endl;
			dots("And the round goes to");
			if (me.get_value() > bot.get_value()) { cout << "YOU!"; loot.push(me); loot.push(bot); }
			else if (me.get_value() < bot.get_value()) { cout << "THE BOT!"; botLoot.push(bot); botLoot.push(me); }
			else { cout << "NOBODY!"; trash.push(me); trash.push(bot); }
			cout << endl;
			reload(botLoot, botHand, "The bot is reloading");
			reload(loot, hand, "You are reloading");
		}
	}
	int x = hand.size() + loot.size(), y = botHand.size() + botLoot.size();
	dots("\nCounting");
	cout << "you hold " << x << ", the bot holds " << y << ", ties ate " << trash.size() << endl;
	dots("And the winner is");
	cout << (x > y ? "YOU!!!" : y > x ? "THE BOT!!!" : "NOBODY!!!") << endl;
	cout << "Press Enter to exit.";
	cin.ignore(100, '\n');
	cin.get();
	return 0;
}
