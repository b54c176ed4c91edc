/**
 * @file cards.c
 * Card utilities for assignments 4 and 5.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cards.h"

enum suit { CLUBS, DIAMONDS, HEARTS, SPADES };

struct parsed {
    long face;
    enum suit suit;
};

/** Splits a card string into face and suit. */
static struct parsed parse(const char *text)
{
    struct parsed p;
    char *end;
    char s;

    p.face = strtol(text, &end, 10);
    s = *end;
    if (end == text) {
        p.face = s == 'J' ? 11 : s == 'Q' ? 12 : s == 'K' ? 13 : 14;
        s = text[1];
    }
    p.suit = s == 'C' ? CLUBS : s == 'D' ? DIAMONDS : s == 'H' ? HEARTS : SPADES;
    return p;
}

int compare_two_cards(const char *first, const char *second)
{
    struct parsed a = parse(first);
    struct parsed b = parse(second);

    return a.face > b.face || (a.face == b.face && a.suit > b.suit);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    Card *hands[2];
    int dealt = 0, round, player;

    assert(count >= 0 && count <= HAND_SIZE);
    assert(top >= -1 && top < DECK_SIZE);
    hands[0] = hand1;
    hands[1] = hand2;
    for (round = 0; round < count; ++round)
        for (player = 0; player < 2 && dealt <= top; ++player)
            strcpy(hands[player][round], deck[top - dealt++]);
    return dealt;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    Deck pile;
    int size, pick, k;

    memcpy(pile, unshuffled, sizeof pile);
    for (size = DECK_SIZE; size > 0; --size) {
        pick = rand() % size;
        strcpy(shuffled[DECK_SIZE - size], pile[pick]);
        for (k = pick; k + 1 < size; ++k)
            strcpy(pile[k], pile[k + 1]);
    }
}
