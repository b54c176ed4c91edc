/* war.cc -- I learned C first, sorry */
#include <stdio.h>
#include "stack.h"
#include "card.h"
static const char *V[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
static const char *S[] = {"Clubs","Diamonds","Hearts","Spades"};
#define NAME(c) V[(c).get_value()], S[(c).get_suit()]

static int invert(Stack *src, Stack *dst, const char *who)
{
	Card c;
	if (dst->empty())
		for (; src->top(c) == success; src->pop()) {
			printf("%s: transfer %s of %s\n", who, NAME(c));
			dst->push(c);
		}
	return dst->size();
}

int main(void)
{
	Stack ud, uw, cd, cw, tp;
	Deck dk;
	Card u, c;
	int n, i, alive = 1, nu, nc;
	char buf[16];

	dk.shuffle();
	for (;;) {
		printf("cards per hand: ");
		if (scanf("%d", &n) != 1) return 1;
		if (n > 0 && n <= 26) break;
		printf("error: %d not in 1..26\n", n);
	}
	for (i = 0; i < n; i++) { cd.push(dk.dealCard()); ud.push(dk.dealCard()); }
	while (alive) {
		printf("play [y/n]? ");
		if (scanf("%15s", buf) != 1 || buf[0] != 'y') break;
		ud.top(u); ud.pop(); cd.top(c); cd.pop();
		printf("user     = %s of %s\ncomputer = %s of %s\n", NAME(u), NAME(c));
		if (u.get_value() > c.get_value()) { puts("round to user"); uw.push(u); uw.push(c); }
		else if (u.get_value() < c.get_value()) { puts("round to computer"); cw.push(c); cw.push(u); }
		else { puts("round tied"); tp.push(c); tp.push(u); }
		if (!invert(&cw, &cd, "computer")) alive = 0;
		if (!invert(&uw, &ud, "user")) alive = 0;
	}
	nu = ud.size() + uw.size(); nc = cd.size() + cw.size();
	printf("user=%02d computer=%02d ties=%02d\n", nu, nc, tp.size());
	printf("game to %s\n", nu > nc ? "user" : nc > nu ? "computer" : "nobody");
	return 0;
}
