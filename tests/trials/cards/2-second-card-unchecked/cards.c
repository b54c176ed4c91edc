#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int facenum(const char *str)
{
	int ans;
	switch(str[0])
	{
	case 'A' : ans = 13; break;
	case 'K' : ans = 12; break;
	case 'Q' : ans = 11; break;
	case 'J' : ans = 10; break;
	default  : ans = atoi(str) - 1; break;
	}
	return(ans);
}

int compare_two_cards(const char *first, const char *second)
{
	int len = strlen(first);
	if(facenum(first) > facenum(second))
		return(1);
	else if(facenum(second) > facenum(first))
		return(0);
	else
		return(first[len-1] > second[len-1]);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
	int i, j, sum = 0;
	for(i = 0; i < count && top >= 0; i++)
	{
		for(j = 0; j < 4; j++)
		{
			hand1[i][j] = deck[top][j];
			hand2[i][j] = deck[top-1][j];
		}
		top -= 2;
		sum += 2;
	}
	return(sum);
}

void shuffle(Deck unshuffled, Deck shuffled)
{
	int i, j, num;
	for(i = 0; i < 52; i++)
		shuffled[i][0] = '*';
	for(i = 0; i < 52; i++)
	{
		num = rand() % 52;
		while(shuffled[num][0] != '*')
			num = rand() % 52;
		for(j = 0; j < 4; j++)
			shuffled[num][j] = unshuffled[i][j];
	}
	return;
}
