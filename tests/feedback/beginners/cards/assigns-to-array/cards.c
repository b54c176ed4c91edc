#include <stdlib.h>
#include <string.h>
#include "cards.h"

int value(char c) {
    return c == 'A' ? 14 : c == 'K' ? 13 : c == 'Q' ? 12 : c == 'J' ? 11 : c == '1' ? 10 : c - '0';
}

int compare_two_cards(const char *first, const char *second) {
    int d = value(first[0]) - value(second[0]);
    int at = first[0] == '1' ? 2 : 1;
    if (d == 0) d = first[at] - second[at];
    return d > 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int given = 0;
    while (given < count + count && given <= top) {
        if (given % 2 == 0) strcpy(hand1[given / 2], deck[top - given]);
        else strcpy(hand2[given / 2], deck[top - given]);
        given++;
    }
    return given;
}

void shuffle(Deck unshuffled, Deck shuffled) {
    int full[DECK_SIZE], c, where;
    for (c = 0; c < DECK_SIZE; c++) full[c] = 0;
    for (c = 0; c < DECK_SIZE; c++) {
        for (where = rand() % DECK_SIZE; full[where]; where = rand() % DECK_SIZE) {}
        shuffled[where] = unshuffled[c];
        full[where] = 1;
    }
}
