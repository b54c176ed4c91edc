#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

typedef struct {
    int key;
    int index;
} Entry;

int by_key(const void *a, const void *b)
{
    const Entry *x = a, *y = b;
    return (x->key > y->key) - (x->key < y->key);
}

int face_rank(char f)
{
    int table[128] = {0};
    int d;

    for (d = 2; d <= 9; d++)
        table['0' + d] = d;
    table['1'] = 10;
    table['J'] = 11;
    table['Q'] = 12;
    table['K'] = 13;
    table['A'] = 14;
    return table[(int) f];
}

int compare_two_cards(const char *first, const char *second)
{
    const char *s1 = strpbrk(first, "CDHS");
    const char *s2 = strpbrk(second, "CDHS");
    int f1 = face_rank(*first), f2 = face_rank(*second);

    return f1 == f2 ? *s1 > *s2 : f1 > f2;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int total = (2 * count < top + 1) ? 2 * count : top + 1;
    int k;

    for (k = 0; k < total; k++) {
        char *target = (k % 2 == 0) ? hand1[k / 2] : hand2[k / 2];
        memcpy(target, deck[top - k], sizeof(Card));
    }
    return total;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    Entry *list = malloc(DECK_SIZE * sizeof(Entry));
    int k;

    if (list == NULL) {
        fprintf(stderr, "out of memory\n");
        exit(1);
    }
    for (k = 0; k < DECK_SIZE; k++) {
        list[k].key = rand();
        list[k].index = k;
    }
    qsort(list, DECK_SIZE, sizeof(Entry), by_key);
    for (k = 0; k < DECK_SIZE; k++)
        memcpy(shuffled[k], unshuffled[list[k].index], sizeof(Card));
    free(list);
}
