// Assignment 3
// card functions

#include <stdlib.h>
#include <string.h>
#include "cards.h"

// bigger score = better card
int cardScore(const char *card) {
    int length = strlen(card);
    int score = atoi(card);
    if (card[0] == 'J') { score = 11; }
    if (card[0] == 'Q') { score = 12; }
    if (card[0] == 'K') { score = 13; }
    if (card[0] == 'A') { score = 14; }
    return score * 26 + (card[length - 1] - 'A'); // suit letter breaks ties
}

int compare_two_cards(const char *first, const char *second) {
    return cardScore(second) < cardScore(first);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int cardsLeft = top + 1;
    int i;
    for (i = 0; i < count && cardsLeft > 0; i++) {
        strcpy(hand1[i], deck[--cardsLeft]);
        if (cardsLeft > 0) { // might have just run out
            strcpy(hand2[i], deck[--cardsLeft]);
        }
    }
    return top + 1 - cardsLeft;
}

void shuffle(Deck unshuffled, Deck shuffled) {
    int drawn[52] = {0};
    int next = 0;
    while (next != 52) {
        int r = rand() % 52;
        if (!drawn[r]) {
            drawn[r] = 1;
            strcpy(shuffled[next++], unshuffled[r]);
        }
    }
}
