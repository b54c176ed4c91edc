#include <ctime>
#include "stack.h"
#include "card.h"
// 0 = computer 1 = human
const char *who[2] = {"Computer", "Human"};
int main() {
	Stack dr[2], wn[2], tp;
	Deck d;
	srand(time(NULL));
	d.shuffle();
	int n;
	do { cout << "Cards per player [1..26]> "; cin >> n; } while (n < 1 or n > 26);
	for (int i = 0; i < 2*n; i++) dr[i%2].push(d.dealCard());
	for (int r = 1; dr[0].size() * dr[1].size() != 0; r++) {
		char k;
		cout << "Round " << r << "? (y/n)> ";
		cin >> k;
		if (k == 'n') break;
		Card c[2];
		for (int s = 0; s < 2; s++) {
			dr[s].top(c[s]); dr[s].pop();
			cout << who[s] << " -- "; c[s].write_card(); cout << endl;
		}
		if (c[0].get_value() == c[1].get_value()) {
			tp.push(c[0]); tp.push(c[1]);
			cout << "Tie" << endl;
		} else {
			int w = c[1].get_value() > c[0].get_value();
			wn[w].push(c[w]); wn[w].push(c[!w]);
			cout << who[w] << " takes the trick" << endl;
		}
		for (int s = 0; s < 2; s++) {
			if (!dr[s].empty()) continue;
			while (wn[s].top(c[s]) != underflow) {
				wn[s].pop(); dr[s].push(c[s]);
				cout << "(" << who[s] << " win->draw) "; c[s].write_card(); cout << endl;
			}
		}
	}
	int t[2];
	for (int s = 0; s < 2; s++) cout << who[s] << " cards: " << (t[s] = dr[s].size() + wn[s].size()) << endl;
	cout << "Tied cards: " << tp.size() << endl;
	cout << "Winner: " << (t[0] == t[1] ? "none" : who[t[1] > t[0]]) << endl;
}
