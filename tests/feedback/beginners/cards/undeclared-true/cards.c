#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int compare_two_cards(const char *first, const char *second)
{
  const char *strongest = "AKQJ198765432";
  const char *one = strchr(strongest, first[0]);
  const char *two = strchr(strongest, second[0]);
  if (one < two)
    return true;
  return one == two && strcmp(first, second) > 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
  int num = 0, idx;
  for (idx = top; idx >= 0 && num / 2 < count; idx--) {
    char *dest = (num & 1) ? hand2[num / 2] : hand1[num / 2];
    strcpy(dest, deck[idx]);
    num++;
  }
  return num;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
  int order[52], a, b, t;
  for (a = 0; a < 52; a++)
    order[a] = a;
  for (a = 0; a < 52; a++) {
    b = a + rand() % (52 - a);
    t = order[a]; order[a] = order[b]; order[b] = t;
    strcpy(shuffled[a], unshuffled[order[a]]);
  }
}
