/* war.cc - Student - I learned C first so I use stdio */
#include <stdio.h>
#include "card.h"
#include "stack.h"
#define CPU 0
#define USR 1

static Stack draw[2], won[2], tied;
static const char *tag[2] = { "CPU", "USER" };

static int total(int p) { return draw[p].size() + won[p].size(); }

int main(void)
{
	Deck d;
	Card c[2];
	int n, i, p, run = 1;
	char buf[16];

	d.shuffle();
	for (n = 0; n < 1 || n > 26; ) {
		printf("enter hand size (1..26): ");
		if (scanf("%d", &n) != 1) {
			fprintf(stderr, "not a number\n");
			return 1;
		}
	}
	for (i = 0; i < 2 * n; i++)
		draw[i % 2].push(d.dealCard());

	while (run) {
		printf("turn card (y/n): ");
		if (scanf("%15s", buf) != 1 || buf[0] != 'y') {
			run = 0;
			continue;
		}
		for (p = USR; p >= CPU; p--) {
			draw[p].top(c[p]);
			draw[p].pop();
			printf("%-4s plays ", tag[p]);
			c[p].write_card();
			putchar('\n');
		}
		if (c[0].get_value() == c[1].get_value()) {
			tied.push(c[0]);
			tied.push(c[1]);
			puts("=> tie");
		} else {
			p = c[USR].get_value() > c[CPU].get_value();
			won[p].push(c[p]);
			won[p].push(c[!p]);
			printf("=> %s takes trick\n", tag[p]);
		}
		for (p = CPU; p <= USR; p++) {
			if (!total(p))
				run = 0;
			if (draw[p].empty())
				while (won[p].top(c[p]) == success) {
					won[p].pop();
					draw[p].push(c[p]);
					printf("%s win->draw: ", tag[p]);
					c[p].write_card();
					putchar('\n');
				}
		}
	}
	printf("USER=%d CPU=%d TIE=%d\n", total(USR), total(CPU), tied.size());
	if (total(USR) == total(CPU))
		puts("game tied");
	else
		printf("%s wins game\n", tag[total(USR) > total(CPU)]);
	return 0;
}
