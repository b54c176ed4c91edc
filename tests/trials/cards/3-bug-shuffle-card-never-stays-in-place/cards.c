#include <stdlib.h>
#include <string.h>
#include "cards.h"

void swap_cards(Card a, Card b)
{
	int k;
	char t;

	for (k = 0; k < 4; k++) {
		t = a[k];
		a[k] = b[k];
		b[k] = t;
	}
}

int to_int(const char *s)
{
	int v = 0;

	while (*s >= '0' && *s <= '9') {
		v = v * 10 + (*s - '0');
		s++;
	}
	if (v == 0) {
		v = (*s == 'J') ? 11 : (*s == 'Q') ? 12 : (*s == 'K') ? 13 : 14;
		s++;
	}
	return v * 4 + (*s == 'D') + 2 * (*s == 'H') + 3 * (*s == 'S');
}

int compare_two_cards(const char *first, const char *second)
{
	return to_int(second) < to_int(first);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
	int start = top, k = 0;

	while (count > 0) {
		if (top >= 0) strcpy(hand1[k], deck[top--]);
		if (top >= 0) strcpy(hand2[k], deck[top--]);
		k++;
		count--;
	}
	return start - top;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
	int k;

	for (k = 0; k < DECK_SIZE; k++)
		strcpy(shuffled[k], unshuffled[k]);
	/* go backwards swapping with a random card */
	for (k = DECK_SIZE - 1; k > 0; k--)
		swap_cards(shuffled[k], shuffled[rand() % k]);
}
