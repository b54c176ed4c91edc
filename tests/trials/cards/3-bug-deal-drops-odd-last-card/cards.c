#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* Function 1 */
int compare_two_cards(const char *first, const char *second)
{
   char faces[] = "234567891JQKA";
   int i;

   if (first[0] == second[0])
   {
      if (first[0] == '1')
         return first[2] > second[2];
      else
         return first[1] > second[1];
   }
   /* the one we reach first is the loser */
   i = 0;
   while (faces[i] != first[0] && faces[i] != second[0])
      i++;
   return faces[i] == second[0];
}

/* Function 2 */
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
      top = top - 2;
   }
   return count * 2;
}

/* Function 3 */
void shuffle(Deck unshuffled, Deck shuffled)
{
   Deck copy;
   int i, random;

   for (i = 0; i < 52; i++)
      strcpy(copy[i], unshuffled[i]);

   i = 0;
   while (i < 52)
   {
      random = rand() % 52;
      if (strcmp(copy[random], "XX") != 0)
      {
         strcpy(shuffled[i], copy[random]);
         strcpy(copy[random], "XX");
         i++;
      }
   }
}
