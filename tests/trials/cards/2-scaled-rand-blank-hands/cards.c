#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* The C FAQ (http://c-faq.com/lib/randrange.html) says this is better than %.
   No srand() here because the caller does it. */
int random_below(int n)
{
    return (int) (rand() / (RAND_MAX + 1.0) * n);
}

void swap_cards(Card a, Card b)
{
    Card t;

    if (a == b)
        return;
    strcpy(t, a);
    strcpy(a, b);
    strcpy(b, t);
}

int place_in_order(const char *card)
{
    const char *all =
        "2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S "
        "7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S 10C 10D 10H 10S "
        "JC JD JH JS QC QD QH QS KC KD KH KS AC AD AH AS";

    return strstr(all, card) - all;
}

int compare_two_cards(const char *first, const char *second)
{
    return place_in_order(first) > place_in_order(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int i, dealt;

    /* start with empty hands */
    for (i = 0; i < count; i++)
        hand1[i][0] = hand2[i][0] = '\0';

    for (dealt = 0, i = 0; i < count && top - dealt >= 0; dealt++) {
        if (hand1[i][0] == '\0')
            strcpy(hand1[i], deck[top - dealt]);
        else
            strcpy(hand2[i++], deck[top - dealt]);
    }
    return dealt;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int n;

    for (n = 0; n < DECK_SIZE; n++)
        strcpy(shuffled[n], unshuffled[n]);
    while (n > 1) {
        int k = random_below(n);
        n--;
        swap_cards(shuffled[k], shuffled[n]);
    }
}
