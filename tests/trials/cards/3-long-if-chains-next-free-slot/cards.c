#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int compare_two_cards(const char *first, const char *second)
{
	int num1, num2;
	char suit1, suit2;

	suit1 = first[1];
	suit2 = second[1];

	/*first card*/
	if(first[0] == 'A')
		num1 = 14;
	else if(first[0] == 'K')
		num1 = 13;
	else if(first[0] == 'Q')
		num1 = 12;
	else if(first[0] == 'J')
		num1 = 11;
	else if(first[0] == '1')
	{
		num1 = 10;
		suit1 = first[2];
	}
	else
		num1 = first[0] - 48;

	/*second card*/
	if(second[0] == 'A')
		num2 = 14;
	else if(second[0] == 'K')
		num2 = 13;
	else if(second[0] == 'Q')
		num2 = 12;
	else if(second[0] == 'J')
		num2 = 11;
	else if(second[0] == '1')
	{
		num2 = 10;
		suit2 = second[2];
	}
	else
		num2 = second[0] - 48;

	if(num1 > num2)
		return 1;
	if(num1 < num2)
		return 0;

	/*its a tie so check suits*/
	if(suit1 == 'S')
		return 1;
	if(suit1 == 'H' && suit2 != 'S')
		return 1;
	if(suit1 == 'D' && suit2 == 'C')
		return 1;
	return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
	int a = 0, b = 0;

	while(b < count && top != -1)
	{
		if(a == b)
		{
			strcpy(hand1[a], deck[top]);
			a++;
		}
		else
		{
			strcpy(hand2[b], deck[top]);
			b++;
		}
		top = top - 1;
	}
	return a + b;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
	int i, r;

	for(i = 0; i < 52; i++)
		strcpy(shuffled[i], "");

	for(i = 0; i < 52; i++)
	{
		r = rand() % 52;
		/*if somethings there go to the next one*/
		while(strcmp(shuffled[r], "") != 0)
		{
			r++;
			if(r == 52)
				r = 0;
		}
		strcpy(shuffled[r], unshuffled[i]);
	}
}
