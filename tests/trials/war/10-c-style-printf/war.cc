/* war.cc -- Student -- I learned C first */
#include <stdio.h>
#include "stack.h"
#define MAXHAND 26
static Stack udraw, uwin, cdraw, cwin, tied;
static void show(const char *pre, Card *c) { printf("%s", pre); c->write_card(); putchar('\n'); }
static void put2(Stack *s, Card a, Card b) { s->push(a); s->push(b); }
static int refill(Stack *d, Stack *w, const char *name)
{
	Card c;
	if (d->empty() && !w->empty()) {
		printf("%s: turning over %d cards\n", name, w->size());
		while (w->top(c) == success) { show("\t", &c); d->push(c); w->pop(); }
	}
	return d->size() > 0;
}
int main(void)
{
	Deck deck; Card u, c;
	int n, i, alive = 1, nu, nc; char ch;
	deck.shuffle();
	for (;;) {
		printf("hand size> ");
		if (scanf("%d", &n) != 1) return 1;
		if (n >= 1 && n <= MAXHAND) break;
		printf("error: %d out of range\n", n);
	}
	for (i = 0; i < n; i++) { cdraw.push(deck.dealCard()); udraw.push(deck.dealCard()); }
	while (alive && (printf("play [y/n]> "), scanf(" %c", &ch) == 1) && ch == 'y') {
		udraw.top(u); udraw.pop(); cdraw.top(c); cdraw.pop();
		show("user     = ", &u); show("computer = ", &c);
		if (u.get_value() > c.get_value()) { puts("round to user"); put2(&uwin, u, c); }
		else if (u.get_value() < c.get_value()) { puts("round to computer"); put2(&cwin, c, u); }
		else { puts("round tied"); put2(&tied, u, c); }
		alive = refill(&cdraw, &cwin, "computer");
		alive &= refill(&udraw, &uwin, "user");
	}
	nu = udraw.size() + uwin.size(); nc = cdraw.size() + cwin.size();
	printf("user=%d computer=%d tied=%d\n", nu, nc, tied.size());
	printf("game %s\n", nu > nc ? "to user" : nc > nu ? "to computer" : "tied");
	return 0;
}
