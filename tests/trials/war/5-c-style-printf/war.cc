/* war.cc - Student - I learned C first, sorry */
#include <stdio.h>
#include "stack.h"
#include "card.h"

#define USER 0
#define COMP 1
static Stack draw[2], won[2], tied;
static const char *who[2] = { "User", "Computer" };

static int held(int p) { return draw[p].size() + won[p].size(); }

int main(void)
{
	Deck deck;
	Card up[2], t;
	int n, i, p, run = 1;
	char buf[16];

	deck.shuffle();
	printf("Number of cards (1..26): ");
	for (;;) {
		if (scanf("%d", &n) != 1) { fprintf(stderr, "bad input\n"); return 1; }
		if (n >= 1 && n <= 26) break;
		printf("Invalid. Number of cards (1..26): ");
	}
	for (i = 0; i < 2 * n; i++)
		draw[i % 2 ? USER : COMP].push(deck.dealCard());

	while (run) {
		printf("Play? [y/n] ");
		if (scanf("%15s", buf) != 1 || buf[0] != 'y') { run = 0; continue; }
		for (p = USER; p <= COMP; p++) {
			draw[p].top(up[p]);
			draw[p].pop();
			printf("%-8s : ", who[p]);
			up[p].write_card();
			putchar('\n');
		}
		if (up[USER].get_value() == up[COMP].get_value()) {
			tied.push(up[0]); tied.push(up[1]);
			puts("Result   : tie");
		} else {
			p = up[COMP].get_value() > up[USER].get_value();
			won[p].push(up[p]); won[p].push(up[!p]);
			printf("Result   : %s wins\n", who[p]);
		}
		for (p = COMP; p >= USER; p--) {
			if (!held(p)) { printf("%s is out of cards.\n", who[p]); run = 0; }
			else if (draw[p].empty()) {
				printf("Transferring %d card(s) for %s\n", won[p].size(), who[p]);
				while (won[p].top(t) == success) {
					won[p].pop(); draw[p].push(t);
					putchar('\t'); t.write_card(); putchar('\n');
				}
			}
		}
	}
	printf("\nuser=%d computer=%d tie=%d\n", held(USER), held(COMP), tied.size());
	if (held(USER) == held(COMP)) puts("Game drawn.");
	else printf("%s wins the game.\n", who[held(COMP) > held(USER)]);
	return 0;
}
