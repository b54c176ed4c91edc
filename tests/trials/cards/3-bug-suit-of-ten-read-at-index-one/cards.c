#include <stdlib.h>
#include <string.h>
#include "cards.h"

int value(char c)
{
    if (c >= '2' && c <= '9') {
        return c - '0';
    } else if (c == '1') {
        return 10;
    } else if (c == 'J') {
        return 11;
    } else if (c == 'Q') {
        return 12;
    } else if (c == 'K') {
        return 13;
    }
    return 14;
}

int compare_two_cards(const char *first, const char *second)
{
    if (value(first[0]) > value(second[0])) {
        return 1;
    } else if (value(first[0]) == value(second[0]) && first[1] > second[1]) {
        return 1;
    }
    return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int num = 0, i;

    for (i = 0; i < count && num <= top; i++) {
        strcpy(hand1[i], deck[top - num]);
        num++;
        if (num <= top) {
            strcpy(hand2[i], deck[top - num]);
            num++;
        }
    }
    return num;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int i, box;

    for (i = 0; i < DECK_SIZE; i++) {
        strcpy(shuffled[i], ".");
    }
    for (i = 0; i < DECK_SIZE; i++) {
        box = rand() % DECK_SIZE;
        while (shuffled[box][0] != '.') {
            box = rand() % DECK_SIZE;
        }
        strcpy(shuffled[box], unshuffled[i]);
    }
}
