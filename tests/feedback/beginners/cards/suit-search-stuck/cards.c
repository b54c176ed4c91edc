#include "cards.h"
#include <stdlib.h>
#include <string.h>

char suit_of(const char *card)
{
	int i = 0;
	char last = ' ';
	while (card[i] != '\0')
	{
		last = card[i];
	}
	return last;
}

int rank_of(const char *card)
{
	char order[] = "234567891JQKA";
	int r = 0;
	while (order[r] != card[0])
		r++;
	return r;
}

int compare_two_cards(const char *first, const char *second)
{
	if (rank_of(first) == rank_of(second))
		return suit_of(first) > suit_of(second);
	return rank_of(first) > rank_of(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
	int a = 0, b = 0;
	while (b < count && top > -1)
	{
		if (a == b)
			strcpy(hand1[a++], deck[top]);
		else
			strcpy(hand2[b++], deck[top]);
		top = top - 1;
	}
	return a + b;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
	int i, j;
	for (i = 0; i < DECK_SIZE; i++)
	{
		j = rand() % (i + 1);
		if (j != i)
			strcpy(shuffled[i], shuffled[j]);
		strcpy(shuffled[j], unshuffled[i]);
	}
}
