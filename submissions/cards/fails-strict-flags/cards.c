/*
 * cards.c: compares, deals and shuffles playing cards.
 * Example: correct, but written in C99.
 */

#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* Returns 2 to 14, the ace highest. */
int face_value(const char *card) {
    switch (card[0]) {
        case 'A': return 14;
        case 'K': return 13;
        case 'Q': return 12;
        case 'J': return 11;
        default: return atoi(card);
    }
}

/* Returns true if first beats second. The suits' letters happen to be in order. */
int compare_two_cards(const char *first, const char *second) {
    int difference = face_value(first) - face_value(second);

    if (difference == 0) {
        difference = first[strlen(first) - 1] - second[strlen(second) - 1];
    }
    return difference > 0;
}

/* Deals a card to each hand, count times or until the deck is empty. */
int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int round, total = 0;

    for (round = 0; round < count; round++) {
        if (top >= 0) {
            strcpy(hand1[round], deck[top--]);
            total++;
        }
        if (top >= 0) {
            strcpy(hand2[round], deck[top--]);
            total++;
        }
    }
    return total;
}

/* Copies the deck, then swaps each card with one at or below it. */
void shuffle(Deck unshuffled, Deck shuffled) {
    Card saved;
    int other; // the card to swap with

    memcpy(shuffled, unshuffled, sizeof(Deck));
    for (int i = DECK_SIZE - 1; i > 0; i--) {
        other = rand() % (i + 1);
        strcpy(saved, shuffled[i]);
        strcpy(shuffled[i], shuffled[other]);
        strcpy(shuffled[other], saved);
    }
}
