/*
 * cards.c: compares, deals and shuffles playing cards.
 * Example: a short deck is not noticed.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

static const char *faces[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
static const char suits[] = "CDHS";

/* Gives each card a strength from 0 to 51. */
static int strength(const char *card)
{
   Card name;
   int i;

   for (i = 0; i < DECK_SIZE; i++)
   {
      sprintf(name, "%s%c", faces[i / 4], suits[i % 4]);
      if (strcmp(name, card) == 0)
         return i;
   }
   return -1;
}

/* True if first is the stronger card. */
int compare_two_cards(const char *first, const char *second)
{
   return strength(first) > strength(second);
}

/* Deals count cards to each hand. */
int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
   int total = 2 * count;
   int i;

   for (i = 0; i < total; i++)
   {
      if (i % 2 == 0)
         strcpy(hand1[i / 2], deck[top - i]);
      else
         strcpy(hand2[i / 2], deck[top - i]);
   }
   return total;
}

/* Puts each card at a random position, or at the next free one. */
void shuffle(Deck unshuffled, Deck shuffled)
{
   int taken[DECK_SIZE] = {0};
   int i, position;

   for (i = 0; i < DECK_SIZE; i++)
   {
      position = rand() % DECK_SIZE;
      while (taken[position])
         position = (position + 1) % DECK_SIZE;
      taken[position] = 1;
      strcpy(shuffled[position], unshuffled[i]);
   }
}
