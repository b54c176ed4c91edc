#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* The more letters are left after a face, the more faces it beats. */
static int beats_how_many(char face)
{
    char *rest = strchr("AKQJT98765432", face);
    return strlen(rest) - 1;
}

int compare_two_cards(const char *first, const char *second)
{
    int mine = beats_how_many(*first);
    int theirs = beats_how_many(*second);

    if (mine != theirs) return mine > theirs;
    return strcmp(first, second) > 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int stop = top - 2 * count;
    int k, n = 0;

    if (stop < -1) stop = -1;
    for (k = top; k > stop; k--, n++) {
        if (n % 2 == 1) strcpy(hand2[n / 2], deck[k]);
        else            strcpy(hand1[n / 2], deck[k]);
    }
    return n;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int open[DECK_SIZE];
    int k, r, n = DECK_SIZE;

    for (k = 0; k < n; k++) open[k] = k;
    for (k = 0; k < DECK_SIZE; k++) {
        r = rand() % n;
        strcpy(shuffled[open[r]], unshuffled[k]);
        open[r] = open[--n];
    }
}
