#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* turns a card into points */
int points(const char *card) {
    int p;
    char s = card[1];
    if (card[0] == '1') { p = 100; s = card[2]; }
    else if (card[0] == 'J') p = 110;
    else if (card[0] == 'Q') p = 120;
    else if (card[0] == 'K') p = 130;
    else if (card[0] == 'A') p = 140;
    else p = (card[0] - '0') * 10;
    if (s == 'S') p += 3;
    if (s == 'H') p += 2;
    if (s == 'D') p += 1;
    return p;
}

int compare_two_cards(const char *first, const char *second) {
    if (points(first) > points(second)) return 1;
    else return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int i;
    for (i = 0; i < count; i++) {
        strcpy(hand1[i], deck[top]);
        strcpy(hand2[i], deck[top - 1]);
        top -= 2;
    }
    return count * 2;
}

void shuffle(Deck unshuffled, Deck shuffled) {
    char used[52];
    int placed = 0;
    memset(used, 0, 52);
    while (placed < 52) {
        int r = rand() % 52;
        if (!used[r]) {
            used[r] = 1;
            strcpy(shuffled[r], unshuffled[placed++]);
        }
    }
}
