#include "cards.h"
#include <string.h>
#include <stdlib.h>

/* every card, best to worst */
const char *ranking[52] = {
   "AS","AH","AD","AC","KS","KH","KD","KC","QS","QH","QD","QC",
   "JS","JH","JD","JC","10S","10H","10D","10C","9S","9H","9D","9C",
   "8S","8H","8D","8C","7S","7H","7D","7C","6S","6H","6D","6C",
   "5S","5H","5D","5C","4S","4H","4D","4C","3S","3H","3D","3C",
   "2S","2H","2D","2C"};

int lookup(const char *card)
{
   int k;
   for (k = 0; k < 52; k++)
      if (!strcmp(card, ranking[k]))
         break;
   return k;
}

int compare_two_cards(const char *first, const char *second)
{
   return (lookup(first) < lookup(second));
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
   int k;
   for (k = 0; k < count; k++)
   {
      if (top - 2*k < 0)
         return 2*k;
      strcpy(hand1[k], deck[top - 2*k]);
      if (top - 2*k - 1 < 0)
         return 2*k + 1;
      strcpy(hand2[k], deck[top - 2*k - 1]);
   }
   return 2*count;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
   int hat[52], left, k, pick;

   /* like pulling numbers out of a hat */
   for (k = 0; k < 52; k++)
      hat[k] = k;
   left = 52;
   for (k = 0; k < 52; k++)
   {
      pick = rand() % left;
      strcpy(shuffled[hat[pick]], unshuffled[k]);
      hat[pick] = hat[--left];
   }
}
