/* We just learned recursion so I tried it */
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int index_of(char c, const char *s)
{
    if (*s == c || *s == '\0')
        return 0;
    return 1 + index_of(c, s + 1);
}

int compare_two_cards(const char *first, const char *second)
{
    const char *order = "234567891JQKA";

    if (first[0] != second[0])
        return index_of(first[0], order) > index_of(second[0], order);
    return strcmp(first, second) > 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int rest;

    if (count == 0 || top < 0)
        return 0;
    if (top == 0) {
        strcpy(hand1[0], deck[0]);
        return 1;
    }
    /* deal all but the last round, then the last round if there are cards */
    rest = deal_two_hands(deck, top, count - 1, hand1, hand2);
    if (rest <= top)
        strcpy(hand1[count - 1], deck[top - rest++]);
    if (rest <= top)
        strcpy(hand2[count - 1], deck[top - rest++]);
    return rest;
}

int free_spot(int used[])
{
    int r = rand() % DECK_SIZE;

    if (used[r])
        return free_spot(used);
    used[r] = 1;
    return r;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int used[DECK_SIZE], i;

    memset(used, 0, sizeof used);
    for (i = 0; i < DECK_SIZE; i++)
        strcpy(shuffled[free_spot(used)], unshuffled[i]);
}
