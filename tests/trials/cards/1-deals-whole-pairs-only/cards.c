#include <stdlib.h>
#include <string.h>

#include "cards.h"

int to_int(const char *s)
{
   int f = strcspn("234567891JQKA", s[0] == '1' ? "1" : s);
   int u = strcspn("CDHS", s);
   return f * 4 + u;
}

int compare_two_cards(const char *first, const char *second)
{
   int one = to_int(first);
   int two = to_int(second);
   return one > two;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
   int i;

   /* not enough cards, so deal as many as we can */
   if (count * 2 > top + 1)
      count = (top + 1) / 2;

   for (i = 0; i < count; i++)
   {
      strcpy(hand1[i], deck[top]);
      strcpy(hand2[i], deck[top - 1]);
      top -= 2;
   }
   return count * 2;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
   int order[DECK_SIZE];
   int i, j, save;

   for (i = 0; i < DECK_SIZE; i++)
      order[i] = i;
   for (i = 1; i < DECK_SIZE; i++)
   {
      j = rand() % (i + 1);
      save = order[j];
      order[j] = order[i];
      order[i] = save;
   }
   for (i = 0; i < DECK_SIZE; i++)
      strcpy(shuffled[i], unshuffled[order[i]]);
}
