// Student
// War, boss fight edition. Bars show how many cards each side owns.
#include <string>
#include "stack.h"

struct Fighter {
	Stack draw, win;
	int hp() { return draw.size() + win.size(); }
	Card attack() { Card c; draw.top(c); draw.pop(); return c; }
	void loot(Card a, Card b) { win.push(a); win.push(b); }
	void rest(string name) {
		if (draw.size() != 0) return;
		Card c;
		while (win.top(c) == success) {
			win.pop();
			draw.push(c);
			cout << "\033[2m" << name << " re-equips ";
			c.write_card();
			cout << "\033[0m\n";
		}
	}
} hero, boss;

void hud() {
	cout << "YOU  [\033[32m" << string(hero.hp(), '#') << "\033[0m] " << hero.hp() << "\n";
	cout << "CPU  [\033[31m" << string(boss.hp(), '#') << "\033[0m] " << boss.hp() << "\n";
}

int main() {
	Deck deck;
	Stack burned;
	deck.shuffle();
	string text;
	int n = 0;
	cout << "A wild COMPUTER appears!\nStarting cards (1-26): ";
	while (cin >> text && ((n = atoi(text.c_str())) < 1 || n > 26))
		cout << "\aNot allowed. Starting cards (1-26): ";
	if (!cin) return 0;
	for (int i = 0; i < n; i++) {
		boss.draw.push(deck.dealCard());
		hero.draw.push(deck.dealCard());
	}
	bool fled = false;
	while (hero.hp() > 0 && boss.hp() > 0 && !fled) {
		hud();
		cout << "Attack? (y = fight, n = flee) ";
		fled = !(cin >> text) || text[0] == 'n' || text[0] == 'N';
		if (fled) continue;
		cout << "\033[2J\033[H";
		Card h = hero.attack(), b = boss.attack();
		cout << "You used "; h.write_card();
		cout << "!\nCPU used "; b.write_card();
		cout << "!\n";
		if (h.get_value() > b.get_value()) { cout << "It's super effective! You capture both cards.\n"; hero.loot(h, b); }
		else if (h.get_value() < b.get_value()) { cout << "You got hit! CPU captures both cards.\n"; boss.loot(b, h); }
		else { cout << "Clash! Both cards burn up.\n"; burned.push(h); burned.push(b); }
		boss.rest("CPU");
		hero.rest("Player");
	}
	cout << "\n-- BATTLE OVER --\n";
	hud();
	cout << "Burned: " << burned.size() << "\n";
	if (hero.hp() > boss.hp()) cout << "You defeated the COMPUTER!\n";
	else if (hero.hp() < boss.hp()) cout << "You were defeated...\n";
	else cout << "It's a draw.\n";
}
