/* CSC 101 Program 3 */
#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* turns the face of a card into a number from 2 to 14 */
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

/* turns the suit into a number from 1 to 4 */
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
    int i;
    int dealt = 0;

    for (i = 0; i < count; i++) {
        if (top >= 0) {
            strcpy(hand1[i], deck[top]);
            top--;
            dealt++;
        }
        if (top >= 0) {
            strcpy(hand2[i], deck[top]);
            top--;
            dealt++;
        }
    }
    return dealt;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int used[DECK_SIZE] = {0};
    int i, spot;

    for (i = 0; i < DECK_SIZE; i++) {
        do {
            spot = rand() % DECK_SIZE;
        } while (used[spot]);
        used[spot] = 1;
        strcpy(shuffled[spot], unshuffled[i]);
    }
}
