#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

void read_card(const char *str, int *val, char *suit)
{
  if (sscanf(str, "%d%c", val, suit) != 2)
    {
      /* not a number card */
      *suit = str[1];
      if (*str == 'J') *val = 11;
      else if (*str == 'Q') *val = 12;
      else if (*str == 'K') *val = 13;
      else *val = 14;
    }
}

int compare_two_cards(const char *first, const char *second)
{
  int v1, v2;
  char s1, s2;

  read_card(first, &v1, &s1);
  read_card(second, &v2, &s2);
  return v1 == v2 ? s1 > s2 : v1 > v2;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
  int left = top + 1;
  int rounds = count, extra = 0, i;

  if (left < 2 * count)
    {
      rounds = left / 2;
      extra = left % 2;
    }
  for (i = 0; i < rounds; i++)
    {
      memcpy(hand1[i], deck[top], sizeof(Card));
      memcpy(hand2[i], deck[top - 1], sizeof(Card));
      top -= 2;
    }
  if (extra)
    memcpy(hand1[rounds], deck[0], sizeof(Card));
  return rounds * 2 + extra;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
  int idx[DECK_SIZE], i, j, tmp;

  for (i = 0; i < DECK_SIZE; i++)
    idx[i] = i;
  for (i = 0; i < DECK_SIZE; i++)
    {
      j = rand() % DECK_SIZE;
      tmp = idx[i];
      idx[i] = idx[j];
      idx[j] = tmp;
    }
  for (i = 0; i < DECK_SIZE; i++)
    memcpy(shuffled[idx[i]], unshuffled[i], sizeof(Card));
}
