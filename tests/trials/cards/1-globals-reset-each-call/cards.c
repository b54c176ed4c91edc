/************************************
 * Program 3 - cards
 * Section 05
 ************************************/
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

#define TRUE 1
#define FALSE 0

int filled[DECK_SIZE];  /* which spots have a card */
int current;            /* the top of the deck */
int howMany;            /* cards dealt so far */
char faceNames[13][3] = {"2","3","4","5","6","7","8","9","10","J","Q","K","A"};

void resetFilled(void)
{
    int i;
    for (i = 0; i < DECK_SIZE; i++)
        filled[i] = FALSE;   /* set to false */
}

int faceIndex(const char *card)
{
    char face[4];
    int i;
    strcpy(face, card);
    face[strlen(face) - 1] = '\0';   /* chop off the suit */
    for (i = 0; i < 13; i++)
        if (strcmp(face, faceNames[i]) == 0)
            return i;
    printf("ERROR bad card %s\n", card);
    return -1;
}

void giveCard(Deck deck, Card where)
{
    if (current < 0)
        return;   /* no cards left */
    strcpy(where, deck[current]);
    current--;    /* subtract one */
    howMany++;    /* add one */
}

int compare_two_cards(const char *first, const char *second)
{
    if (faceIndex(first) > faceIndex(second)) return TRUE;
    if (faceIndex(first) < faceIndex(second)) return FALSE;
    if (strchr(first, 'S')) return TRUE;
    if (strchr(second, 'S')) return FALSE;
    if (strchr(first, 'H')) return TRUE;
    if (strchr(second, 'H')) return FALSE;
    if (strchr(first, 'D')) return TRUE;
    return FALSE;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int i;
    current = top;
    howMany = 0;
    for (i = 0; i < count; i++)
    {
        giveCard(deck, hand1[i]);
        giveCard(deck, hand2[i]);
    }
    return howMany;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int i, from;
    resetFilled();
    for (i = 0; i < DECK_SIZE; i++)
    {
        from = rand() % DECK_SIZE;
        if (filled[from] == TRUE)
            i--;   /* try again */
        else
        {
            strcpy(shuffled[from], unshuffled[i]);
            filled[from] = TRUE;
        }
    }
}
