/* cards.c - program 3 */
#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#include "cards.h"

int cardNumber(const char *theCard) {
	int n;
	switch(theCard[0]) {
		case '1':
			n = 10;
			break;
		case 'J':
			n = 11;
			break;
		case 'Q':
			n = 12;
		case 'K':
			n = 13;
			break;
		case 'A':
			n = 14;
			break;
		default:
			n = atoi(theCard);
	}
	return n;
}

int compare_two_cards(const char *first, const char *second) {
	int len1 = strlen(first), len2 = strlen(second);
	int wins = 0;
	if(cardNumber(first) > cardNumber(second))
		wins = 1;
	if(cardNumber(first) == cardNumber(second) && first[len1-1] > second[len2-1])
		wins = 1;
	return wins;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
	int numDealt = 0, slot, player;
	for(slot = 0; slot < count; slot++) {
		for(player = 1; player <= 2 && top >= 0; player++) {
			if(player == 1)
				strcpy(hand1[slot], deck[top]);
			else
				strcpy(hand2[slot], deck[top]);
			top--;
			numDealt++;
		}
	}
	return numDealt;
}

void shuffle(Deck unshuffled, Deck shuffled) {
	char isFull[DECK_SIZE];
	int placed = 0, randNum;
	memset(isFull, 'n', DECK_SIZE);
	while(placed < DECK_SIZE) {
		randNum = rand() % DECK_SIZE;
		if(isFull[randNum] == 'n') {
			strcpy(shuffled[randNum], unshuffled[placed]);
			isFull[randNum] = 'y';
			placed++;
		}
	}
}
