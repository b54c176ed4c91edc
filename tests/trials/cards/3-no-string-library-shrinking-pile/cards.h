/*
 * cards.h: the types and functions of the card game. You define the functions in cards.c.
 *
 * Add prototypes for your own helper functions at the end. Leave the rest as it is.
 */

#ifndef CARDS_H
#define CARDS_H

#define DECK_SIZE 52
#define HAND_SIZE 26

/*
 * A card is a string: its face, then its suit, as in "AS", "10H" and "2C".
 * The faces are 2 to 10, J, Q, K and A. The suits are C, D, H and S.
 */
typedef char Card[4];
typedef Card Deck[DECK_SIZE];
typedef Card Hand[HAND_SIZE];

/*
 * Returns true (any value but 0) if first beats second, and 0 if it does not.
 *
 * The higher face wins, and the ace is highest. Between equal faces the suit decides: spades,
 * then hearts, then diamonds, then clubs. The two cards are always valid, and never the same.
 * Read nothing past the end of either string.
 */
int compare_two_cards(const char *first, const char *second);

/*
 * Deals count cards (0 to HAND_SIZE) to each hand, and returns the total dealt to both.
 *
 * top is the index of the top card, so the cards left are deck[0] to deck[top]. It is 51 for a
 * full deck and -1 for an empty one. Dealing starts at deck[top] and moves down.
 *
 * hand1 gets the first card, hand2 the second, and so on in turn. Each hand arrives holding
 * junk, and fills from index 0. If the deck is too short, it is dealt to its last card, even when
 * that leaves hand1 with one card more than hand2. Read and write nothing outside the three arrays.
 */
int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2);

/*
 * Fills shuffled with the 52 cards of unshuffled, each once, in random order.
 *
 * shuffled arrives holding junk: it may hold old cards, or bytes that are not strings at all.
 * unshuffled must be left unchanged. Read and write nothing outside the two arrays.
 *
 * Take the random numbers from rand. The caller seeds it, so do not call srand here.
 */
void shuffle(Deck unshuffled, Deck shuffled);

/* my functions */
void copyCard(char to[], const char from[]);
char lastChar(const char s[]);

#endif
