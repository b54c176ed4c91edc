#include <stdlib.h>
#include "cards.h"

/* wasnt sure if we are allowed string.h */
void copy_card(char to[], const char from[])
{
	int i = 0;
	while (from[i] != '\0')
	{
		to[i] = from[i];
		i++;
	}
	to[i] = '\0';
}

int card_number(const char card[])
{
	char faces[13] = {'2','3','4','5','6','7','8','9','1','J','Q','K','A'};
	char suits[4] = {'C','D','H','S'};
	int f = 0, s = 0, where = 1;

	if (card[1] == '0')
		where = 2;
	while (faces[f] != card[0])
		f++;
	while (suits[s] != card[where])
		s++;
	return f * 4 + s;
}

int compare_two_cards(const char *first, const char *second)
{
	if (card_number(first) > card_number(second))
		return 1;
	else
		return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
	int turn = 1, slot = 0, total = 0, i;

	for (i = top; i >= 0 && slot < count; i--)
	{
		if (turn == 1)
		{
			copy_card(hand1[slot], deck[i]);
			turn = 2;
		}
		else
		{
			copy_card(hand2[slot], deck[i]);
			turn = 1;
			slot++;
		}
		total++;
	}
	return total;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
	int picks[52];
	int n = 0, j, repeat;

	while (n < 52)
	{
		picks[n] = rand() % 52;
		repeat = 0;
		for (j = 0; j < n; j++)
			if (picks[j] == picks[n])
				repeat = 1;
		if (repeat == 0)
			n++;
	}
	for (j = 0; j < 52; j++)
		copy_card(shuffled[picks[j]], unshuffled[j]);
}
