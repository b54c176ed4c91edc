#include <stdlib.h>
#include <string.h>
#include "cards.h"

#define COPY(dst, src) memmove((dst), (src), sizeof(Card))
#define FACE(c) ((c) == 'A' ? 14 : (c) == 'K' ? 13 : (c) == 'Q' ? 12 : \
                 (c) == 'J' ? 11 : (c) == '1' ? 10 : (c) - '0')

int
compare_two_cards(const char *p, const char *q)
{
	if (*p != *q)
		return FACE(*p) > FACE(*q);
	while (*p && *p == *q)
		p++, q++;
	return *p > *q;
}

int
deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
	Card *src = deck + (top + 1), *now = hand1, *next = hand2, *t;
	int n = 0;

	for (count *= 2; count-- && src != deck; n++) {
		COPY(now++, --src);
		t = now; now = next; next = t;
	}
	return n;
}

void
shuffle(Deck unshuffled, Deck shuffled)
{
	int i;

	for (i = 0; i < DECK_SIZE; i++) {
		int j = rand() % (i + 1);

		if (j < i)
			COPY(shuffled + i, shuffled + j);
		COPY(shuffled + j, unshuffled + i);
	}
}
