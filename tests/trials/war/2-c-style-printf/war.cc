/* war.cc - Student - I learned C first, sorry */
#include <stdio.h>
#include "stack.h"

#define MAXHAND 26

static void show(const char *pre, Card *c)
{
	printf("%s", pre);
	c->write_card();
	putchar('\n');
}

static int refill(Stack *drw, Stack *win, const char *tag)
{
	Card c;
	if (drw->empty())
		for (; win->top(c) == success; win->pop()) {
			drw->push(c);
			show(tag, &c);
		}
	return drw->size();
}

int main(void)
{
	Deck dk;
	Stack p_drw, p_win, c_drw, c_win, tie;
	Card p, c;
	int n, i, np, nc, run = 1;
	char buf[16];

	dk.shuffle();
	printf("war: hand size? ");
	for (;;) {
		if (scanf("%d", &n) != 1) {
			fprintf(stderr, "war: not a number\n");
			return 1;
		}
		if (n > 0 && n <= MAXHAND)
			break;
		printf("war: %d out of range (1..%d), again? ", n, MAXHAND);
	}
	for (i = 0; i < n; i++) {
		c_drw.push(dk.dealCard());
		p_drw.push(dk.dealCard());
	}
	for (i = 1; run; i++) {
		printf("play round %d? ", i);
		if (scanf("%15s", buf) != 1 || buf[0] != 'y') {
			run = 0;
			continue;
		}
		p_drw.top(p), p_drw.pop();
		c_drw.top(c), c_drw.pop();
		show("player: ", &p);
		show("comp:   ", &c);
		if (p.get_value() > c.get_value())
			puts("player +2"), p_win.push(p), p_win.push(c);
		else if (p.get_value() < c.get_value())
			puts("comp +2"), c_win.push(c), c_win.push(p);
		else
			puts("push"), tie.push(p), tie.push(c);
		nc = refill(&c_drw, &c_win, "  comp refill <- ");
		np = refill(&p_drw, &p_win, "  player refill <- ");
		run = nc && np;
	}
	np = p_drw.size() + p_win.size();
	nc = c_drw.size() + c_win.size();
	printf("player=%d comp=%d tie=%d\n", np, nc, tie.size());
	printf("%s\n", np > nc ? "player wins" : nc > np ? "comp wins" : "drawn game");
	return 0;
}
