/*
 * cards.c: compares, deals and shuffles playing cards.
 * Example: dealing is a stub, and shuffle is missing.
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

/* Not written yet. */
int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int round;

    return 0;
}
