#include "stack.h"
#include "card.h"
#include <ctime>
void listCards(Stack s) {
	Card c;
	while (!s.empty()) { s.top(c); s.pop(); cout << "Moving "; c.write_card(); cout << "\n"; }
}
int main() {
	srand(time(0));
	Deck d; d.shuffle();
	Stack pd, pw, cd, cw, t;
	int n;
	do { cout << "Give a number 1-26: "; cin >> n; } while (n < 1 || n > 26);
	for (int i = n; i > 0; i--) { cd.push(d.dealCard()); pd.push(d.dealCard()); }
	for (;;) {
		char c; cout << "Ready (y/n)? "; cin >> c;
		if (c != 'y') break;
		Card p, k;
		pd.top(p); cd.top(k); pd.pop(); cd.pop();
		cout << "You got "; p.write_card(); cout << " and the computer got "; k.write_card(); cout << "\n";
		int v = p.get_value(), w = k.get_value();
		if (v > w) { pw.push(p); pw.push(k); cout << "You win the round\n"; }
		if (v < w) { cw.push(k); cw.push(p); cout << "You lose the round\n"; }
		if (v == w) { t.push(p); t.push(k); cout << "Tied\n"; }
		if (cd.empty()) { listCards(cw); cd = cw; cw = Stack(); }
		if (pd.empty()) { listCards(pw); pd = pw; pw = Stack(); }
		if (pd.empty() || cd.empty()) break;
	}
	int a = pd.size() + pw.size(), b = cd.size() + cw.size();
	cout << "Score: you " << a << ", computer " << b << "\n";
	cout << (a > b ? "You win\n" : a < b ? "You lose\n" : "Tie game\n");
}
