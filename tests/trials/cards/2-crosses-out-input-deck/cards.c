#include <stdlib.h>
#include <string.h>
#include "cards.h"

int rate(const char *card)
{
    char royals[] = "JQKA";
    int i, rating = atoi(card);

    for (i = 0; i < 4; i++)
        if (card[0] == royals[i])
            rating = 11 + i;
    return rating * 1000 + card[strlen(card) - 1];
}

int compare_two_cards(const char *first, const char *second)
{
    return !(rate(first) <= rate(second));
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int out = 0, player = 1;

    while (count > 0 && top >= 0)
    {
        switch (player)
        {
            case 1:
                strcpy(hand1[out / 2], deck[top]);
                break;
            case 2:
                strcpy(hand2[out / 2], deck[top]);
                count--;
                break;
        }
        player = 3 - player;
        top--;
        out++;
    }
    return out;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int moved = 0;

    while (moved < DECK_SIZE)
    {
        int choice = rand() % DECK_SIZE;
        if (strcmp(unshuffled[choice], "") != 0)
        {
            strcpy(shuffled[moved], unshuffled[choice]);
            strcpy(unshuffled[choice], "");   /* so it cant get picked twice */
            moved++;
        }
    }
}
