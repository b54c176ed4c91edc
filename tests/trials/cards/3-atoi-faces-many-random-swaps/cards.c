/* Assignment 3 - card functions */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

#define NUM_SWAPS 1000

int points(const char *card);

int compare_two_cards(const char *first, const char *second)
{
    int diff = points(first) - points(second);

    /* same face means strcmp only sees a difference at the suit */
    if (diff == 0)
        diff = strcmp(first, second);

    if (diff > 0)
        return diff;   /* anything but 0 is true */
    else
        return 0;
}

int points(const char *card)
{
    if (isdigit(card[0]))
        return atoi(card);
    if (card[0] == 'J')
        return 20;
    if (card[0] == 'Q')
        return 30;
    if (card[0] == 'K')
        return 40;
    return 50;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int pos = top;
    int round = 0;

    while (round < count && pos > -1) {
        sprintf(hand1[round], "%s", deck[pos]);
        pos -= 1;
        if (pos == -1)
            break;
        sprintf(hand2[round], "%s", deck[pos]);
        pos -= 1;
        round += 1;
    }
    return top - pos;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    char hold[4];
    int n, p, q;

    for (n = 0; n < DECK_SIZE; n++)
        strcpy(shuffled[n], unshuffled[n]);

    for (n = 0; n < NUM_SWAPS; n++) {
        p = rand() % DECK_SIZE;
        q = rand() % DECK_SIZE;
        if (p == q)
            continue;
        strcpy(hold, shuffled[p]);
        strcpy(shuffled[p], shuffled[q]);
        strcpy(shuffled[q], hold);
    }
}
