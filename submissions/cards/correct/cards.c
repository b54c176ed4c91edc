/*
 * cards.c: compares, deals and shuffles playing cards.
 * Example: a correct solution that draws again on a collision.
 */

#include <stdlib.h>
#include <string.h>

#include "cards.h"

/* Both run from weakest to strongest. A face is known by its first character: '1' is the ten. */
static const char FACES[] = "234567891JQKA";
static const char SUITS[] = "CDHS";

/*
 * Pre:  card is a valid card.
 * Post: returns the strength of its face, from 0 for a two to 12 for an ace.
 */
static int face_rank(const char *card)
{
    return strchr(FACES, card[0]) - FACES;
}

/*
 * Pre:  card is a valid card.
 * Post: returns the strength of its suit, from 0 for clubs to 3 for spades.
 */
static int suit_rank(const char *card)
{
    char suit = card[strlen(card) - 1];

    return strchr(SUITS, suit) - SUITS;
}

/*
 * Pre:  first and second are valid, different cards.
 * Post: returns 1 if first beats second, and 0 if not.
 */
int compare_two_cards(const char *first, const char *second)
{
    if (face_rank(first) != face_rank(second)) {
        return face_rank(first) > face_rank(second);
    }
    return suit_rank(first) > suit_rank(second);
}

/*
 * Pre:  deck[0] to deck[top] hold cards, and count is from 0 to HAND_SIZE.
 * Post: the hands hold count cards each, or as many as the deck had, dealt in turn from the top,
 *       hand1 first. Returns the total dealt.
 */
int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int dealt = 0;

    while (dealt < 2 * count && top >= 0) {
        Card *hand = dealt % 2 == 0 ? hand1 : hand2;

        strcpy(hand[dealt / 2], deck[top]);
        top--;
        dealt++;
    }
    return dealt;
}

/*
 * Pre:  at least one position of deck holds the empty string.
 * Post: returns one such position. Drawing again on a collision keeps them all equally likely.
 */
static int random_free_position(Deck deck)
{
    int position;

    do {
        position = rand() % DECK_SIZE;
    } while (deck[position][0] != '\0');
    return position;
}

/*
 * Pre:  unshuffled holds DECK_SIZE cards, and the caller has seeded rand.
 * Post: shuffled holds the same cards in random order, and unshuffled is unchanged.
 */
void shuffle(Deck unshuffled, Deck shuffled)
{
    int i;

    /* shuffled arrives holding junk, so first mark every position as free. */
    for (i = 0; i < DECK_SIZE; i++) {
        shuffled[i][0] = '\0';
    }
    for (i = 0; i < DECK_SIZE; i++) {
        strcpy(shuffled[random_free_position(shuffled)], unshuffled[i]);
    }
}
