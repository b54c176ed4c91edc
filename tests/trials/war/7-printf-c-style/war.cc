/* war.cc -- Student -- I learned C first so this uses stdio */
#include <stdio.h>
#include "stack.h"
#include "card.h"

typedef struct { Stack draw; Stack win; } side_t;

static int total(side_t *s) { return s->draw.size() + s->win.size(); }

static void show(const char *pre, Card c)
{
	printf("%s", pre);
	c.write_card();
	putchar('\n');
}

static void recycle(side_t *s, const char *tag)
{
	Card c;
	if (s->draw.size() > 0 || s->win.size() == 0)
		return;
	printf("%s: recycling %d cards\n", tag, s->win.size());
	while (s->win.top(c) == success) {
		show("\t", c);
		s->draw.push(c);
		s->win.pop();
	}
}

int main(void)
{
	side_t usr, cpu;
	Stack tie;
	Deck deck;
	Card u, c;
	int n, i, diff, run = 1;
	char buf[32];

	deck.shuffle();
	for (;;) {
		printf("cards per hand> ");
		if (scanf("%d", &n) != 1) { fprintf(stderr, "not a number\n"); return 1; }
		if (n >= 1 && n <= 26) break;
		printf("error: %d not in range 1-26\n", n);
	}
	for (i = 0; i < n; i++) {
		cpu.draw.push(deck.dealCard());
		usr.draw.push(deck.dealCard());
	}
	while (run) {
		printf("play [y/n]> ");
		if (scanf("%31s", buf) != 1 || buf[0] != 'y') { run = 0; continue; }
		usr.draw.top(u); usr.draw.pop();
		cpu.draw.top(c); cpu.draw.pop();
		show("USER: ", u);
		show("CPU : ", c);
		diff = u.get_value() - c.get_value();
		if (diff > 0) { usr.win.push(u); usr.win.push(c); puts("round to USER"); }
		else if (diff < 0) { cpu.win.push(c); cpu.win.push(u); puts("round to CPU"); }
		else { tie.push(u); tie.push(c); puts("round tied"); }
		recycle(&cpu, "CPU");
		recycle(&usr, "USER");
		run = total(&usr) && total(&cpu);
	}
	printf("USER %02d\nCPU  %02d\nTIE  %02d\n", total(&usr), total(&cpu), tie.size());
	diff = total(&usr) - total(&cpu);
	printf("game %s\n", diff > 0 ? "to USER" : diff < 0 ? "to CPU" : "tied");
	return 0;
}
