/*
 * cards.c
 * I wasn't sure if we are allowed string.h so I made my own copy function.
 */
#include <stdlib.h>
#include "cards.h"

void copyCard(char to[], const char from[])
{
   int k = 0;
   while (from[k] != '\0')
   {
      to[k] = from[k];
      k++;
   }
   to[k] = '\0';
}

char lastChar(const char s[])
{
   int k = 0;
   while (s[k + 1] != '\0')
   {
      k++;
   }
   return s[k];
}

int compare_two_cards(const char *first, const char *second)
{
   char order[13] = {'2','3','4','5','6','7','8','9','1','J','Q','K','A'};
   int k, p1 = 0, p2 = 0, result;

   for (k = 0; k < 13; k++)
   {
      if (order[k] == first[0]) p1 = k;
      if (order[k] == second[0]) p2 = k;
   }
   if (p1 != p2)
   {
      result = p1 > p2;
   }
   else
   {
      /* C D H S happen to be alphabetical */
      result = lastChar(first) > lastChar(second);
   }
   return result;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
   int total = count * 2;
   int k;

   if (total > top + 1)
   {
      total = top + 1;
   }
   for (k = 0; k < (total + 1) / 2; k++)
   {
      copyCard(hand1[k], deck[top - 2 * k]);
   }
   for (k = 0; k < total / 2; k++)
   {
      copyCard(hand2[k], deck[top - 2 * k - 1]);
   }
   return total;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
   Deck pile;
   int left = DECK_SIZE, k, m, pick;

   for (k = 0; k < DECK_SIZE; k++)
   {
      copyCard(pile[k], unshuffled[k]);
   }
   for (k = 0; k < DECK_SIZE; k++)
   {
      pick = rand() % left;
      copyCard(shuffled[k], pile[pick]);
      /* close the gap */
      for (m = pick; m < left - 1; m++)
      {
         copyCard(pile[m], pile[m + 1]);
      }
      left--;
   }
}
