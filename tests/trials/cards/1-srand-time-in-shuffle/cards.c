#include <stdlib.h>
#include <string.h>
#include <time.h>
#include "cards.h"

int rank_of(const char *card)
{
    const char *faces = "  234567891JQKA";
    int r = 2;

    while (faces[r] != card[0])
        r++;
    return r;
}

int compare_two_cards(const char *first, const char *second)
{
    int r1 = rank_of(first), r2 = rank_of(second);
    int at = (r1 == 10) ? 2 : 1;

    if (r1 == r2)
        return first[at] > second[at];
    return r1 > r2;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int given = 0;

    while (top >= 0 && given / 2 < count) {
        if (given % 2)
            strcpy(hand2[given / 2], deck[top]);
        else
            strcpy(hand1[given / 2], deck[top]);
        given++;
        top--;
    }
    return given;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    char boxes[DECK_SIZE];
    int i, box;

    srand((unsigned) time(NULL)); /* like in rand_example.c */
    memset(boxes, '.', DECK_SIZE);
    for (i = 0; i < DECK_SIZE; i++) {
        box = rand() % DECK_SIZE;
        while (boxes[box] != '.')
            box = rand() % DECK_SIZE;
        boxes[box] = 'x';
        strcpy(shuffled[box], unshuffled[i]);
    }
}
