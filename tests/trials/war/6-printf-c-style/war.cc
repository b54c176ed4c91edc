/* war.cc - Student - I learned C first, sorry */
#include <stdio.h>
#include "card.h"
#include "stack.h"

static Stack ud, uw, cd, cw, tp;

static void show(const char *lbl, Card *c)
{
	printf("%-10s", lbl);
	c->write_card();
	putchar('\n');
}

static int refill(Stack *d, Stack *w, const char *who)
{
	Card c;
	if (d->size() == 0 && w->size() != 0) {
		printf("-- turning over %s win pile --\n", who);
		while (w->top(c) == success) {
			show("  moved", &c);
			d->push(c);
			w->pop();
		}
	}
	return d->size();
}

int main(void)
{
	int n, i, a, b, done = 0;
	char ch;
	Card u, c;
	Deck dk;

	dk.shuffle();
	printf("# of cards: ");
	while (scanf("%d", &n) == 1 && (n < 1 || n > 26))
		printf("error: %d not in 1..26\n# of cards: ", n);
	for (i = 0; i < n; i++) {
		cd.push(dk.dealCard());
		ud.push(dk.dealCard());
	}
	while (!done) {
		printf("play (y/n): ");
		if (scanf(" %c", &ch) != 1 || ch != 'y') {
			done = 1;
		} else {
			ud.top(u); ud.pop();
			cd.top(c); cd.pop();
			show("user", &u);
			show("computer", &c);
			a = u.get_value();
			b = c.get_value();
			if (a > b) { uw.push(u); uw.push(c); }
			else if (a < b) { cw.push(c); cw.push(u); }
			else { tp.push(u); tp.push(c); }
			printf("%-10s%s\n", "result", a > b ? "user wins" : a < b ? "computer wins" : "tie");
			b = refill(&cd, &cw, "computer");
			a = refill(&ud, &uw, "user");
			done = !a || !b;
		}
	}
	a = ud.size() + uw.size();
	b = cd.size() + cw.size();
	printf("\nuser=%02d computer=%02d tie=%02d\n", a, b, tp.size());
	printf("game over, %s\n", a > b ? "user wins" : a < b ? "computer wins" : "tie");
	return 0;
}
