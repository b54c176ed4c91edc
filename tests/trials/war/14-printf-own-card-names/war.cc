#include <cstdio>
#include "stack.h"
#include "card.h"
const char *V[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const char *S[] = {"Clubs","Diamonds","Hearts","Spades"};
void show(const char *label, Card c) { printf("%s %s of %s\n", label, V[c.get_value()], S[c.get_suit()]); }
void dump(Stack *w, Stack *d, const char *label)
{
	Card c;
	if (d->empty())
		while (w->top(c) == success) { show(label, c); d->push(c); w->pop(); }
}
int main(void)
{
	Stack pd, pw, cd, cw, tp; Deck deck; Card p, c;
	int n = 0, turn = 0, run = 1; char ch;
	deck.shuffle();
	printf("cards to deal: ");
	while (scanf("%d", &n) == 1 && (n < 1 || n > 26)) printf("bad amount, cards to deal: ");
	for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
	while (run) {
		printf("play turn %d? (y/n): ", ++turn);
		if (scanf(" %c", &ch) != 1 || ch != 'y') run = 0;
		else {
			pd.top(p); pd.pop(); cd.top(c); cd.pop();
			show("player:", p); show("comp:", c);
			if (p.get_value() > c.get_value()) { pw.push(p); pw.push(c); puts("player wins turn"); }
			else if (p.get_value() < c.get_value()) { cw.push(c); cw.push(p); puts("comp wins turn"); }
			else { tp.push(p); tp.push(c); puts("tie, cards discarded"); }
			dump(&cw, &cd, "comp win->draw:"); dump(&pw, &pd, "player win->draw:");
			if (pd.empty() || cd.empty()) run = 0;
		}
	}
	int a = pd.size() + pw.size(), b = cd.size() + cw.size();
	printf("\nfinal: player=%d comp=%d discarded=%d\n", a, b, tp.size());
	puts(a > b ? "player wins game" : b > a ? "comp wins game" : "game tied");
	return 0;
}
