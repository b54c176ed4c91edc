/*
 * cards_test.c: the full test program. Use this file as it is.
 *
 *     gcc -g -ansi -pedantic -Wall -Werror -o cards_test cards.c cards_test.c
 *     ./cards_test | diff - test_output
 *
 * diff prints nothing when every test passes.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cards.h"
#include "cards_test.h"

#define SHUFFLES 2000

/* From the weakest card to the strongest. */
static const Deck ORDERED = {
    "2C", "2D", "2H", "2S", "3C", "3D", "3H", "3S", "4C", "4D", "4H", "4S",
    "5C", "5D", "5H", "5S", "6C", "6D", "6H", "6S", "7C", "7D", "7H", "7S",
    "8C", "8D", "8H", "8S", "9C", "9D", "9H", "9S", "10C", "10D", "10H", "10S",
    "JC", "JD", "JH", "JS", "QC", "QD", "QH", "QS", "KC", "KD", "KH", "KS",
    "AC", "AD", "AH", "AS"
};

int main(void)
{
    setvbuf(stdout, NULL, _IONBF, 0); /* so that a crash loses no output */
    test_shuffle();
    test_deal_two_hands();
    test_compare_two_cards();
    return 0;
}

static void report(const char *question, int answer)
{
    printf("  %s? %s\n", question, answer ? "yes" : "no");
}

static int same_card(const char *one, const char *other)
{
    return strncmp(one, other, sizeof(Card)) == 0;
}

/* Returns how many positions of the two decks hold the same card. */
static int matches(Deck one, Deck other)
{
    int i, count = 0;

    for (i = 0; i < DECK_SIZE; i++)
        count += same_card(one[i], other[i]);
    return count;
}

/* Returns the index of card in deck, or -1 if it is not there. */
static int position(const char *card, Deck deck)
{
    int i;

    for (i = 0; i < DECK_SIZE; i++)
        if (same_card(card, deck[i]))
            return i;
    return -1;
}

static int is_complete(Deck deck)
{
    int i;

    for (i = 0; i < DECK_SIZE; i++)
        if (position(ORDERED[i], deck) < 0)
            return 0;
    return 1;
}

/* Shuffles a new deck into shuffled, and returns whether that deck was left unchanged. */
static int shuffle_new_deck(unsigned seed, Deck shuffled)
{
    Deck deck, original;

    memcpy(deck, ORDERED, sizeof(Deck));
    memcpy(original, ORDERED, sizeof(Deck));
    srand(seed);
    shuffle(deck, shuffled);
    return matches(deck, original) == DECK_SIZE;
}

/* Over many shuffles, the first card should land everywhere, and seldom before its neighbour. */
static void test_many_shuffles(void)
{
    Deck shuffled;
    int reached[DECK_SIZE] = {0};
    int i, first, places = 0, together = 0;

    for (i = 0; i < SHUFFLES; i++) {
        memset(shuffled, 0, sizeof(Deck));
        shuffle_new_deck(i + 1, shuffled);
        first = position(ORDERED[0], shuffled);
        if (first >= 0 && reached[first]++ == 0)
            places++;
        together += position(ORDERED[1], shuffled) == first + 1;
    }
    printf("Over %d shuffles:\n", SHUFFLES);
    report("Does the first card land all over the deck", places >= DECK_SIZE - 1);
    report("Is it usually parted from the second card", together < SHUFFLES / 2);
}

void test_shuffle(void)
{
    Deck first, second;
    int unchanged;

    printf("Testing shuffle\n");

    printf("Into a deck of empty strings:\n");
    memset(first, 0, sizeof(Deck));
    unchanged = shuffle_new_deck(1, first);
    report("Is each card there once", is_complete(first));
    report("Is the unshuffled deck unchanged", unchanged);

    printf("Into a deck of junk, with another seed:\n");
    memset(second, '#', sizeof(Deck));
    shuffle_new_deck(2, second);
    report("Is each card there once", is_complete(second));
    report("Is the order new", matches(first, second) < DECK_SIZE / 2);

    printf("Into a deck of old cards, with another seed:\n");
    memcpy(second, first, sizeof(Deck));
    shuffle_new_deck(3, second);
    report("Is each card there once", is_complete(second));
    report("Is the order new", matches(first, second) < DECK_SIZE / 2);

    test_many_shuffles();
}

static void print_hand(const char *name, Hand hand, int size)
{
    int i;

    printf("  %s:", name);
    for (i = 0; i < size; i++)
        printf(" %.4s", hand[i]);
    printf("\n");
}

/* size1 and size2 are how many cards each hand should get. */
static void show_deal(int top, int count, int size1, int size2)
{
    Deck deck;
    Hand hand1, hand2;

    memcpy(deck, ORDERED, sizeof(Deck));
    memset(hand1, '#', sizeof(Hand));
    memset(hand2, '#', sizeof(Hand));
    printf("With top %d and count %d:\n", top, count);
    printf("  returned %d\n", deal_two_hands(deck, top, count, hand1, hand2));
    print_hand("hand1", hand1, size1);
    print_hand("hand2", hand2, size2);
}

void test_deal_two_hands(void)
{
    printf("\nTesting deal_two_hands, on a deck with 2C at index 0 and AS at index 51\n");
    show_deal(51, 1, 1, 1);
    show_deal(51, 5, 5, 5);
    show_deal(51, 26, 26, 26);
    show_deal(51, 0, 0, 0);
    show_deal(35, 3, 3, 3);
    show_deal(5, 3, 3, 3);
    show_deal(3, 5, 2, 2);
    show_deal(4, 5, 3, 2);
    show_deal(0, 5, 1, 0);
    show_deal(-1, 5, 0, 0);
}

static void show_comparison(const char *first, const char *second)
{
    printf("  %s beats %s? %s\n", first, second, compare_two_cards(first, second) ? "yes" : "no");
}

static void show_both_ways(const char *one, const char *other)
{
    show_comparison(one, other);
    show_comparison(other, one);
}

void test_compare_two_cards(void)
{
    int i, j, wrong = 0;

    printf("\nTesting compare_two_cards\n");
    show_both_ways("3C", "2S");
    show_both_ways("10C", "9S");
    show_both_ways("JC", "10S");
    show_both_ways("QC", "JS");
    show_both_ways("KC", "QS");
    show_both_ways("AC", "KS");
    show_both_ways("7S", "7H");
    show_both_ways("10H", "10D");
    show_both_ways("AD", "AC");

    for (i = 0; i < DECK_SIZE; i++)
        for (j = 0; j < DECK_SIZE; j++)
            if (i != j && (compare_two_cards(ORDERED[i], ORDERED[j]) != 0) != (i > j))
                wrong++;
    printf("Wrong answers among all pairs of different cards: %d\n", wrong);
}
