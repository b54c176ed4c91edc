/* war.cc -- Student -- I learned C first */
#include <stdio.h>
#include "card.h"
#include "stack.h"
#define MAX_HAND 26
static const char *vals[] = {"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
static const char *suits[] = {"Clubs","Diamonds","Hearts","Spades"};
static void show(const char *label, Card *c)
{
	printf("%-10s %s of %s\n", label, vals[c->get_value()], suits[c->get_suit()]);
}
static int reload(Stack *d, Stack *w)
{
	Card c;
	if (d->empty())
		for (; w->top(c) == success; w->pop()) {
			show("  moved", &c);
			d->push(c);
		}
	return d->size();
}
int main(void)
{
	Deck dk;
	Stack pd, pw, cd, cw, t;
	Card p, c;
	int n, i, alive = 1;
	char ch;
	dk.shuffle();
	for (;;) {
		printf("Number of cards (max %d): ", MAX_HAND);
		if (scanf("%d", &n) != 1) return 1;
		if (n > 0 && n <= MAX_HAND) break;
		printf("error: bad number\n");
	}
	for (i = 0; i < n; i++) { cd.push(dk.dealCard()); pd.push(dk.dealCard()); }
	while (alive) {
		printf("Draw? [y/n] ");
		if (scanf(" %c", &ch) != 1 || ch != 'y') { alive = 0; continue; }
		pd.top(p); pd.pop(); cd.top(c); cd.pop();
		show("Player:", &p);
		show("Computer:", &c);
		if (p.get_value() > c.get_value()) { puts("Player takes the trick"); pw.push(p); pw.push(c); }
		else if (p.get_value() < c.get_value()) { puts("Computer takes the trick"); cw.push(c); cw.push(p); }
		else { puts("Tie, cards discarded"); t.push(p); t.push(c); }
		if (!reload(&cd, &cw)) alive = 0;
		if (!reload(&pd, &pw)) alive = 0;
	}
	n = pd.size() + pw.size(); i = cd.size() + cw.size();
	printf("\nplayer=%d computer=%d ties=%d\n", n, i, t.size());
	puts(n > i ? "PLAYER WINS" : n < i ? "COMPUTER WINS" : "DRAW");
	return 0;
}
