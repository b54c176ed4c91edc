#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include "cards.h"

int get_face(const char *card)
{
    int n;
    if (sscanf(card, "%d", &n) == 1)
        return n;
    if (*card == 'A') return 50;
    if (*card == 'K') return 40;
    if (*card == 'Q') return 30;
    return 20;
}

int compare_two_cards(const char *first, const char *second)
{
    if (get_face(first) > get_face(second))
        return 1;
    if (get_face(first) == get_face(second) && strcmp(first, second) > 0)
        return 1;
    return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int last = top - 2 * count + 1;
    int i;

    if (last < 0)
        last = 0;
    for (i = top; i >= last; i--)
    {
        if ((top - i) % 2 == 0)
            strcpy(hand1[(top - i) / 2], deck[i]);
        else
            strcpy(hand2[(top - i) / 2], deck[i]);
    }
    return top - last + 1;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int open[DECK_SIZE];
    int i, n;

    for (i = 0; i < DECK_SIZE; i++)
        open[i] = 1;
    i = DECK_SIZE;
    while (i > 0)
    {
        n = rand() % DECK_SIZE;
        if (open[n])
        {
            i--;
            strcpy(shuffled[n], unshuffled[i]);
            open[n] = 0;
        }
    }
}

int main()
{
    srand(time(NULL));
    printf("should be 1: %d\n", compare_two_cards("AS", "10D"));
    printf("should be 0: %d\n", compare_two_cards("3C", "3H"));
    return 0;
}
