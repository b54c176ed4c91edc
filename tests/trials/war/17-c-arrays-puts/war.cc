#include <stdio.h>
#include <stdlib.h>
#include "stack.h"
#define CPU 0
#define YOU 1
#define TOTAL(p) (draw[p].size() + won[p].size())

Stack draw[2], won[2], tie;
const char *owner[2] = { "CPU's", "your" };

int main(int argc, char **argv)
{
	char buf[64];
	Card up[2], t;
	Deck deck;
	int n, p, quit = 0;

	puts("Shuffling cards.");
	deck.shuffle();
	do {
		printf("# of cards in each hand (1-26)? ");
		if (fgets(buf, sizeof buf, stdin) == NULL) return 1;
		n = atoi(buf);
	} while (n < 1 || n > 26);
	puts("Dealing cards.");
	for (p = 0; p < 2 * n; p++)
		draw[p % 2].push(deck.dealCard());

	while (!quit && TOTAL(CPU) && TOTAL(YOU)) {
		printf("Continue [y/n]? ");
		quit = fgets(buf, sizeof buf, stdin) == NULL || buf[0] == 'n';
		if (!quit) {
			for (p = 0; p < 2; p++) { draw[p].top(up[p]); draw[p].pop(); }
			printf("Your card: "); up[YOU].write_card(); puts("");
			printf("CPU's card: "); up[CPU].write_card(); puts("");
			if (up[YOU].get_value() == up[CPU].get_value()) {
				puts("Tie round.");
				tie.push(up[0]); tie.push(up[1]);
			} else {
				p = up[YOU].get_value() > up[CPU].get_value();
				puts(p == YOU ? "You win this round." : "CPU wins this round.");
				won[p].push(up[p]); won[p].push(up[!p]);
			}
			for (p = 0; p < 2; p++)
				if (draw[p].empty() && won[p].size()) {
					printf("Moving %s win pile to draw pile.\n", owner[p]);
					while (won[p].top(t) == success) {
						won[p].pop(); draw[p].push(t);
						printf("\tMoving "); t.write_card(); puts("");
					}
				}
		}
	}
	printf("Your cards: %d\nCPU's cards: %d\nTie pile: %d\n", TOTAL(YOU), TOTAL(CPU), tie.size());
	if (TOTAL(YOU) == TOTAL(CPU)) puts("Tie game!");
	else puts(TOTAL(YOU) > TOTAL(CPU) ? "You win!" : "CPU wins!");
	return EXIT_SUCCESS;
}
