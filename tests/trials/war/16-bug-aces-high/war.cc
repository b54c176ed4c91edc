#include "stack.h"
#include "card.h"
// ace is 0 in the enum so fix it
int rankOf(Card c) {
	if (c.get_value() == Ace) return 14;
	return c.get_value() + 1;
}
int main() {
	Stack d[2], w[2], t;
	Deck deck;
	int n; char c;
	deck.shuffle();
	cout << "WAR\nHow many cards? "; cin >> n;
	while (n > 26 || n <= 0) { cout << "Can't deal that. How many cards? "; cin >> n; }
	for (int i = 0; i < n; i++) { d[1].push(deck.dealCard()); d[0].push(deck.dealCard()); }
	while (d[0].size() > 0 && d[1].size() > 0 && (cout << "Draw a card? y/n\n") && cin >> c && c == 'y') {
		Card me, it;
		d[0].top(me); d[1].top(it);
		cout << "You drew the "; me.write_card(); cout << "\nThe computer drew the "; it.write_card(); cout << "\n";
		if (rankOf(me) > rankOf(it)) { cout << "You take this one\n"; w[0].push(me); w[0].push(it); }
		else if (rankOf(me) < rankOf(it)) { cout << "The computer takes this one\n"; w[1].push(it); w[1].push(me); }
		else { cout << "Tie!\n"; t.push(me); t.push(it); }
		for (int i = 1; i > -1; i--) {
			d[i].pop();
			if (d[i].empty() && !w[i].empty()) {
				cout << "Turning over " << (i ? "the computer's" : "your") << " pile\n";
				while (!w[i].empty()) { w[i].top(me); w[i].pop(); d[i].push(me); cout << "- "; me.write_card(); cout << "\n"; }
			}
		}
	}
	int a = d[0].size() + w[0].size(), b = d[1].size() + w[1].size();
	cout << "You: " << a << "\nComputer: " << b << "\nTies: " << t.size() << "\n";
	if (a == b) cout << "It ends in a tie\n";
	else if (a > b) cout << "You won the war\n";
	else cout << "You lost the war\n";
}
