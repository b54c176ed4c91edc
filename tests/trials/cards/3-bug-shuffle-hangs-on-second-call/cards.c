#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int alreadyPicked[DECK_SIZE]; /* globals start at 0 */

int pickSpot(void)
{
    int spot = rand() % DECK_SIZE;
    while (alreadyPicked[spot] == 1)
    {
        spot = rand() % DECK_SIZE;
    }
    alreadyPicked[spot] = 1;
    return spot;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int i, spot;
    for (i = 0; i < DECK_SIZE; i++)
    {
        spot = pickSpot();
        strcpy(shuffled[spot], unshuffled[i]);
    }
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int i;
    for (i = 0; i < count * 2; i++)
    {
        if (top - i < 0)
        {
            break;
        }
        else if (i % 2 == 0)
        {
            strcpy(hand1[i / 2], deck[top - i]);
        }
        else
        {
            strcpy(hand2[(i - 1) / 2], deck[top - i]);
        }
    }
    return i;
}

int strength(const char *card)
{
    int face = atoi(card); /* 0 if its a letter */
    if (face == 0)
    {
        face = 11 + strcspn("JQKA", card);
    }
    return face * 100 + card[strlen(card) - 1];
}

int compare_two_cards(const char *first, const char *second)
{
    return strength(first) > strength(second);
}
