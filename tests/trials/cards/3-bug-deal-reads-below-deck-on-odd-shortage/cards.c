/* Programming assignment 3 */
#include <string.h>
#include <stdlib.h>
#include "cards.h"

int get_face(const char *card)
{
    char *names[13] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    int f;

    for (f = 0; f < 13; f++)
    {
        if (strncmp(card, names[f], strlen(names[f])) == 0)
            break;
    }
    return f;
}

int compare_two_cards(const char *first, const char *second)
{
    int f1 = get_face(first);
    int f2 = get_face(second);

    if (f1 < f2)
        return 0;
    else if (f1 > f2)
        return 1;
    else
        return first[strlen(first) - 1] > second[strlen(second) - 1];
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int cards_left = top + 1;
    int c;

    for (c = 0; c < count && top >= 0; c++)
    {
        memcpy(hand1[c], deck[top], 4);
        top--;
        memcpy(hand2[c], deck[top], 4);
        top--;
    }

    /* can't have dealt more than there were */
    if (cards_left < 2 * count)
        return cards_left;
    return 2 * count;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int c, where;

    memset(shuffled, 0, sizeof(Deck));
    for (c = 0; c < DECK_SIZE; c++)
    {
        do
            where = rand() % DECK_SIZE;
        while (strlen(shuffled[where]) > 0);
        memcpy(shuffled[where], unshuffled[c], 4);
    }
}
