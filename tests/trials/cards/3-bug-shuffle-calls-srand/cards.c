/*
 * cards.c: compare, deal and shuffle.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cards.h"

int compare_two_cards(const char *first, const char *second)
{
    const char *both[2];
    int face[2], suit[2], k;

    both[0] = first;
    both[1] = second;
    for (k = 0; k < 2; k++) {
        suit[k] = both[k][1];
        switch (both[k][0]) {
        case 'A': face[k] = 14; break;
        case 'K': face[k] = 13; break;
        case 'Q': face[k] = 12; break;
        case 'J': face[k] = 11; break;
        case '1': face[k] = 10; suit[k] = both[k][2]; break;
        default: face[k] = both[k][0] - '0'; break;
        }
    }
    if (face[0] != face[1])
        return face[0] > face[1];
    return suit[0] > suit[1];
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int k, size1 = 0, size2 = 0;

    for (k = top; k >= 0 && size1 < count; k -= 2)
        strcpy(hand1[size1++], deck[k]);
    for (k = top - 1; k >= 0 && size2 < count; k -= 2)
        strcpy(hand2[size2++], deck[k]);
    return size1 + size2;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int boxes[DECK_SIZE] = {0};
    int i, box;

    srand((unsigned) time(NULL));

    for (i = 0; i < DECK_SIZE; i++) {
        box = rand() % DECK_SIZE; /* from 0 to 51 */
        while (boxes[box] != 0)
            box = rand() % DECK_SIZE;
        boxes[box]++;
        strcpy(shuffled[box], unshuffled[i]);
    }
}
