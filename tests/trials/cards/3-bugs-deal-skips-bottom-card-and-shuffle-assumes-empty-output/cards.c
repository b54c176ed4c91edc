/* Program 3
   compares, deals, and shuffles cards */

#include <stdlib.h>
#include <string.h>
#include "cards.h"

#define FACES "234567891JQKA"
#define SUITS "CDHS"

int index_of(char letter, const char *letters)
{
    int i = 0;
    while (letters[i] != letter)
        i++;
    return i;
}

int compare_two_cards(const char *first, const char *second)
{
    int end = strlen(first) - 1;

    if (first[0] != second[0])
        return index_of(first[0], FACES) > index_of(second[0], FACES);

    return index_of(first[end], SUITS) > index_of(second[end], SUITS);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int total = 0;

    while (top > 0 && total < 2 * count)
    {
        if (total % 2 != 0)
            strcpy(hand2[total / 2], deck[top]);
        else
            strcpy(hand1[total / 2], deck[top]);
        --top;
        ++total;
    }

    return total;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int i, position;

    for (i = 0; i < DECK_SIZE; ++i)
    {
        position = rand() % DECK_SIZE;

        /* keep going until there is an empty one */
        while (shuffled[position][0] != '\0')
            position = rand() % DECK_SIZE;

        strcpy(shuffled[position], unshuffled[i]);
    }
}
