#include <stdlib.h>
#include <string.h>
#include "cards.h"

int compare_two_cards(const char *first, const char *second)
{
    int x = strcspn("234567891JQKA", first);
    int y = strcspn("234567891JQKA", second);
    if (x > y) return 1;
    if (x < y) return 0;
    return first[strlen(first) - 1] > second[strlen(second) - 1];
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int todo = count * 2, k;
    if (todo > top + 1) todo = top + 1;
    for (k = 0; k < todo; k += 2) strcpy(hand1[k / 2], deck[top - k]);
    for (k = 1; k < todo; k += 2) strcpy(hand2[k / 2], deck[top - k]);
    return todo;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    Deck pool;
    int left, pick;
    memcpy(pool, unshuffled, sizeof pool);
    for (left = DECK_SIZE - 1; left >= 0; left--) {
        pick = rand() % left;
        strcpy(shuffled[left], pool[pick]);
        memmove(pool[pick], pool[left], sizeof(Card));
    }
}
