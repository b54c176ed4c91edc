#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int is_empty(Card c) { return c[0] == '\0'; }

int high(const char *c) {
	switch (*c) {
		case '1': return '9' + 1;
		case 'J': return '9' + 2;
		case 'Q': return '9' + 3;
		case 'K': return '9' + 4;
		case 'A': return '9' + 5;
	}
	return *c;
}

void shuffle(Deck unshuffled, Deck shuffled) {
	int card, place, done;
	for (card = 0; card <= 51; card++) {
		done = 0;
		while (!done) {
			place = rand() % 52;
			/* printf("trying %d\n", place); */
			if (is_empty(shuffled[place])) {
				strcpy(shuffled[place], unshuffled[card]);
				done = 1;
			}
		}
	}
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
	int num = 0, k;
	for (k = 0; k < count; k++) {
		if (num > top) break;
		strcpy(hand1[k], deck[top - num]);
		num++;
		if (num > top) break;
		strcpy(hand2[k], deck[top - num]);
		num++;
	}
	return num;
}

int compare_two_cards(const char *first, const char *second) {
	if (high(first) != high(second)) return high(first) > high(second);
	return first[strlen(first) - 1] > second[strlen(second) - 1];
}
