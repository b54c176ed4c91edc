#include <stdlib.h>
#include <string.h>
#include "cards.h"

static int strength(const char *c)
{
	static const char faces[] = "234567891JQKA", suits[] = "CDHS";
	return (int)(4 * (strchr(faces, *c) - faces) + (strchr(suits, c[1 + (*c == '1')]) - suits));
}

int compare_two_cards(const char *a, const char *b)
{
	return strength(a) > strength(b);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
	int n;
	for (n = 0; n < 2 * count && n <= top; n++)
		strcpy((n & 1 ? hand2 : hand1)[n / 2], deck[top - n]);
	return n;
}

/* Fisher-Yates on a copy */
void shuffle(Deck in, Deck out)
{
	int i, j;
	Card t;
	memcpy(out, in, sizeof(Deck));
	for (i = DECK_SIZE - 1; i > 0; i--) {
		j = rand() % (i + 1);
		if (j == i) continue;
		memcpy(t, out[i], sizeof t);
		memcpy(out[i], out[j], sizeof t);
		memcpy(out[j], t, sizeof t);
	}
}
