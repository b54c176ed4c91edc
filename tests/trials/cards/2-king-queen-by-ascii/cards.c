#include <stdlib.h>
#include <string.h>
#include "cards.h"

int compare_two_cards(const char *first, const char *second)
{
  char a = first[0], b = second[0];

  if (a == b)
    return strcmp(first + 1, second + 1) > 0;

  /* letters are already bigger than digits in ascii, only ace and 10 need fixing */
  if (a == 'A') a = 'Z';
  if (b == 'A') b = 'Z';
  if (a == '1') a = ':';
  if (b == '1') b = ':';
  return a > b;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
  int i, where, got = 0;

  for (i = 0; i < 2 * count; i++) {
    where = top - i;
    if (where < 0)
      continue;
    if (i % 2 == 0) strcpy(hand1[i / 2], deck[where]);
    if (i % 2 == 1) strcpy(hand2[i / 2], deck[where]);
    got++;
  }
  return got;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
  int hits[DECK_SIZE] = {0};
  int i = 0;

  do {
    int p = rand() % DECK_SIZE;
    hits[p]++;
    if (hits[p] == 1) {
      strcpy(shuffled[p], unshuffled[i]);
      i++;
    }
  } while (i < DECK_SIZE);
}
