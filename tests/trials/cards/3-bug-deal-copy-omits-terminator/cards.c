#include <stdlib.h>
#include <string.h>
#include "cards.h"

float worth(const char *c) {
    float w;
    char s = c[strlen(c)-1];

    if (c[0] == 'A') w = 14;
    else if (c[0] == 'K') w = 13;
    else if (c[0] == 'Q') w = 12;
    else if (c[0] == 'J') w = 11;
    else w = atoi(c);

    /* suit is the decimal part */
    if (s == 'S') w += 0.75;
    else if (s == 'H') w += 0.5;
    else if (s == 'D') w += 0.25;
    return w;
}

int compare_two_cards(const char *first, const char *second) {
    return (worth(first) > worth(second));
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int i, j, given = 0;

    for (i = 0; i < count; i++) {
        if (top < 0) break;
        for (j = 0; deck[top][j] != '\0'; j++) {
            hand1[i][j] = deck[top][j];
        }
        top--; given++;

        if (top < 0) break;
        for (j = 0; deck[top][j] != '\0'; j++) {
            hand2[i][j] = deck[top][j];
        }
        top--; given++;
    }
    return given;
}

void shuffle(Deck unshuffled, Deck shuffled) {
    int i, p;
    int filled[52];

    for (i = 0; i < 52; i++) filled[i] = 0;
    for (i = 0; i < 52; i++) {
        for (p = rand() % 52; filled[p]; p = rand() % 52) {
        }
        filled[p] = 1;
        strcpy(shuffled[p], unshuffled[i]);
    }
}
