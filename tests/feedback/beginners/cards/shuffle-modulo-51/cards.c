#include <stdlib.h>
#include <string.h>
#include "cards.h"

static int worth(const char *c)
{
    const char *faces = "234567891JQKA", *suits = "CDHS";
    return (strchr(faces, c[0]) - faces) * 4 + (strchr(suits, c[strlen(c) - 1]) - suits);
}

int compare_two_cards(const char *first, const char *second)
{
    return worth(first) > worth(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int n;
    for (n = 0; n < 2 * count && top >= 0; n++, top--)
        strcpy(n % 2 ? hand2[n / 2] : hand1[n / 2], deck[top]);
    return n;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int taken[DECK_SIZE] = {0};
    int i, spot;
    for (i = 0; i < DECK_SIZE; i++) {
        do {
            spot = rand() % 51;
        } while (taken[spot]);
        taken[spot] = 1;
        strcpy(shuffled[spot], unshuffled[i]);
    }
}
