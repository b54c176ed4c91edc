#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* works on my laptop */
int findIn(const char *list, char c) {
    for (int i = 0; list[i]; i++) {
        if (list[i] == c) return i;
    }
    return -1;
}

int compare_two_cards(const char *first, const char *second) {
    int a = findIn("AKQJ198765432", first[0]);
    int b = findIn("AKQJ198765432", second[0]);
    if (a == b) {
        a = findIn("SHDC", first[strlen(first) - 1]);
        b = findIn("SHDC", second[strlen(second) - 1]);
    }
    return a < b;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int numDealt = 0;
    for (int i = top; i >= 0; i--) {
        if (numDealt == 2 * count) break;
        strcpy(numDealt % 2 == 0 ? hand1[numDealt / 2] : hand2[numDealt / 2], deck[i]);
        numDealt++;
    }
    return numDealt;
}

void shuffle(Deck unshuffled, Deck shuffled) {
    int spots[DECK_SIZE];
    for (int i = 0; i < DECK_SIZE; i++) spots[i] = i;
    for (int i = 0; i < DECK_SIZE; i++) {
        int r = i + rand() % (DECK_SIZE - i);
        strcpy(shuffled[spots[r]], unshuffled[i]);
        spots[r] = spots[i];
    }
}
