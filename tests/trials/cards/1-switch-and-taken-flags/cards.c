/*
 * CSC 101 Program 3
 * Functions for comparing, dealing and shuffling cards.
 */
#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* Returns 2 through 14 */
int face_value(const char *card)
{
    switch (card[0]) {
    case 'A': return 14;
    case 'K': return 13;
    case 'Q': return 12;
    case 'J': return 11;
    case '1': return 10;
    default:  return card[0] - '0';
    }
}

/* Returns 1 through 4 */
int suit_value(const char *card)
{
    switch (card[strlen(card) - 1]) {
    case 'S': return 4;
    case 'H': return 3;
    case 'D': return 2;
    default:  return 1;
    }
}

int compare_two_cards(const char *first, const char *second)
{
    if (face_value(first) == face_value(second))
        return suit_value(first) > suit_value(second);
    return face_value(first) > face_value(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int i, dealt = 0;

    for (i = 0; i < count; i++) {
        if (top >= 0) {
            strcpy(hand1[i], deck[top--]);
            dealt++;
        }
        if (top >= 0) {
            strcpy(hand2[i], deck[top--]);
            dealt++;
        }
    }
    return dealt;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int taken[DECK_SIZE] = {0};
    int i, spot;

    for (i = 0; i < DECK_SIZE; i++) {
        do {
            spot = rand() % DECK_SIZE;
        } while (taken[spot]);
        taken[spot] = 1;
        strcpy(shuffled[spot], unshuffled[i]);
    }
}
