#include <stdlib.h>
#include <string.h>
#include "cards.h"

enum { JACK = 11, QUEEN, KING, ACE };

struct parts {
    int face;
    char suit;
};

static struct parts split(const char *text)
{
    struct parts p;

    if (strlen(text) == 3) {
        p.face = 10;
        p.suit = text[2];
        return p;
    }
    p.suit = text[1];
    p.face = text[0] == 'A' ? ACE :
             text[0] == 'K' ? KING :
             text[0] == 'Q' ? QUEEN :
             text[0] == 'J' ? JACK : text[0] - '0';
    return p;
}

int compare_two_cards(const char *first, const char *second)
{
    struct parts a = split(first);
    struct parts b = split(second);

    return a.face > b.face || (a.face == b.face && a.suit > b.suit);
}

/* Gives one card to mine, then lets the other player go. */
static int give(Card *deck, int top, int wanted, Card *mine, Card *yours)
{
    if (wanted == 0 || top < 0)
        return 0;
    strcpy(mine[0], deck[top]);
    return 1 + give(deck, top - 1, wanted - 1, yours, mine + 1);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    return give(deck, top, count * 2, hand1, hand2);
}

/* Each card draws a lottery ticket. Its place is how many tickets come before it. */
void shuffle(Deck unshuffled, Deck shuffled)
{
    int ticket[DECK_SIZE];
    int i, j, place;

    for (i = 0; i < DECK_SIZE; i++)
        ticket[i] = rand();

    for (i = 0; i < DECK_SIZE; i++) {
        place = 0;
        for (j = 0; j < DECK_SIZE; j++)
            if (ticket[j] < ticket[i] || (ticket[j] == ticket[i] && j < i))
                place++;
        strcpy(shuffled[place], unshuffled[i]);
    }
}
