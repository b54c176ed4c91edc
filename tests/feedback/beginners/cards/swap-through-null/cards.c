#include <stdlib.h>
#include <string.h>
#include "cards.h"

static const char *ORDER[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

int compare_two_cards(const char *first, const char *second)
{
   int i, f = 0, s = 0;
   for (i = 0; i < 13; i++)
   {
      if (ORDER[i][0] == *first) f = i;
      if (ORDER[i][0] == *second) s = i;
   }
   return f == s ? strcmp(first, second) > 0 : f > s;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
   int round, start = top;
   for (round = 0; round < count && top >= 0; round++)
   {
      strcpy(hand1[round], deck[top--]);
      if (top < 0) break;
      strcpy(hand2[round], deck[top--]);
   }
   return start - top;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
   static char *temp;
   int i, j;
   for (i = 0; i < DECK_SIZE; i++)
      strcpy(shuffled[i], unshuffled[i]);
   for (i = DECK_SIZE - 1; i > 0; i--)
   {
      j = rand() % (i + 1);
      if (j == i) continue;
      strcpy(temp, shuffled[i]);
      strcpy(shuffled[i], shuffled[j]);
      strcpy(shuffled[j], temp);
   }
}
