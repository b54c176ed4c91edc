#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* 1 if first wins, -1 if second wins */
int compare_two_cards(const char *first, const char *second) {
    const char high[] = "1JQKA";
    int a = first[0], b = second[0];
    int i;

    /* put the high cards after '9' */
    for (i = 0; i < 5; i++) {
        if (first[0] == high[i]) a = '9' + 1 + i;
        if (second[0] == high[i]) b = '9' + 1 + i;
    }

    if (a > b || (a == b && strcmp(first + 1, second + 1) > 0)) {
        return 1;
    }
    return -1;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int can_deal = (top + 1 < count * 2) ? top + 1 : count * 2;
    int i;

    for (i = 1; i <= can_deal; i++) {
        if (i % 2 == 1) {
            strcpy(hand1[i / 2], deck[top + 1 - i]);
        } else {
            strcpy(hand2[i / 2 - 1], deck[top + 1 - i]);
        }
    }
    return can_deal;
}

void shuffle(Deck unshuffled, Deck shuffled) {
    int seen[DECK_SIZE] = {0};
    int i;

    for (i = 0; i < DECK_SIZE; i++) {
        int loc = rand() % DECK_SIZE;
        if (seen[loc]) {
            /* already a card there, pick a different one */
            loc = rand() % DECK_SIZE;
        }
        seen[loc] = 1;
        strcpy(shuffled[loc], unshuffled[i]);
    }
}
