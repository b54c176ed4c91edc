#include <stdlib.h>
#include <string.h>
#include <time.h>
#include "cards.h"

/* from my dice lab. only seeds the first time */
int roll(int sides)
{
    static int seeded = 0;

    if (!seeded) {
        srand(time(0));
        seeded = 1;
    }
    return rand() % sides;
}

int level(const char *card)
{
    static const char *names[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    int n = 12;

    while (n > 0 && strncmp(card, names[n], strlen(names[n])) != 0)
        n--;
    return n;
}

int compare_two_cards(const char *first, const char *second)
{
    int gap = level(first) - level(second);

    if (!gap)
        gap = strcmp(first, second);
    return gap > 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int p1, p2;

    for (p1 = 0; p1 < count && 2 * p1 <= top; p1++)
        strcpy(hand1[p1], deck[top - 2 * p1]);
    for (p2 = 0; p2 < count && 2 * p2 < top; p2++)
        strcpy(hand2[p2], deck[top - 2 * p2 - 1]);
    return p1 + p2;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    Deck bag;
    int left = DECK_SIZE, r;

    memcpy(bag, unshuffled, DECK_SIZE * sizeof(Card));
    while (left) {
        r = roll(left);
        left--;
        strcpy(shuffled[left], bag[r]);
        if (r != left)
            strcpy(bag[r], bag[left]);
    }
}
