/* war.cc -- Student. I took C first, hence stdio. */
#include <stdio.h>
#include "stack.h"

static const char *RANK[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
static const char *SUIT[] = {"Clubs","Diamonds","Hearts","Spades"};
#define NAME(c) RANK[(c).get_value()], SUIT[(c).get_suit()]

static int refill(Stack *dr, Stack *wn, const char *who)
{
	Card c;
	if (dr->empty() && !wn->empty()) {
		printf("%s: draw pile empty, transferring %d cards\n", who, wn->size());
		while (wn->top(c) == success) {
			printf("\txfer %s of %s\n", NAME(c));
			dr->push(c);
			wn->pop();
		}
	}
	return dr->size();
}

int main(void)
{
	Deck dk;
	Stack ud, uw, cd, cw, tp;
	Card u, c;
	int n, i, alive = 1, nu, nc;
	char buf[16];

	dk.shuffle();
	for (;;) {
		printf("cards per hand> ");
		if (scanf("%d", &n) != 1) return 1;
		if (n > 0 && n < 27) break;
		printf("error: %d not in 1..26\n", n);
	}
	for (i = 0; i < n; i++) { cd.push(dk.dealCard()); ud.push(dk.dealCard()); }
	while (alive) {
		printf("continue (y/n)> ");
		alive = scanf("%15s", buf) == 1 && buf[0] == 'y';
		if (!alive) continue;
		ud.top(u); ud.pop(); cd.top(c); cd.pop();
		printf("user     : %s of %s\ncomputer : %s of %s\n", NAME(u), NAME(c));
		if (u.get_value() > c.get_value()) { puts("round    : user"); uw.push(u); uw.push(c); }
		else if (u.get_value() < c.get_value()) { puts("round    : computer"); cw.push(c); cw.push(u); }
		else { puts("round    : tie"); tp.push(u); tp.push(c); }
		if (!refill(&cd, &cw, "computer")) alive = 0;
		if (!refill(&ud, &uw, "user")) alive = 0;
	}
	nu = ud.size() + uw.size(); nc = cd.size() + cw.size();
	printf("\nuser=%d computer=%d ties=%d\n", nu, nc, tp.size());
	puts(nu > nc ? "user wins the game" : nc > nu ? "computer wins the game" : "game tied");
	return 0;
}
