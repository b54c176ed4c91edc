#include <stdlib.h>
#include <string.h>

#include "cards.h"

/* Purpose: is face a higher than face b?
 * Pre: a and b differ */
int face_beats(char a, char b)
{
   if (a == 'A' || b == 'A') return a == 'A';
   if (a == 'K' || b == 'K') return a == 'K';
   if (a == 'Q' || b == 'Q') return a == 'Q';
   if (a == 'J' || b == 'J') return a == 'J';
   if (a == '1' || b == '1') return a == '1';
   return a > b;
}

/* Purpose: is suit a higher than suit b? */
int suit_beats(char a, char b)
{
   return (a == 'S' && b != 'S')
       || (a == 'H' && (b == 'D' || b == 'C'))
       || (a == 'D' && b == 'C');
}

/* Purpose: index of empty slot number n, counting from 0 */
int nth_empty(Deck d, int n)
{
   int index = -1;

   while (n >= 0)
   {
      index++;
      if (d[index][0] == 0)
         n--;
   }
   return index;
}

int compare_two_cards(const char *first, const char *second)
{
   size_t last = strlen(first) - 1;

   if (first[0] == second[0])
      return suit_beats(first[last], second[last]);
   return face_beats(first[0], second[0]);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
   int size1 = 0, size2 = 0;

   for ( ; top >= 0 && size1 + size2 < count + count; top--)
   {
      if (size1 > size2)
         strcpy(hand2[size2++], deck[top]);
      else
         strcpy(hand1[size1++], deck[top]);
   }
   return size1 + size2;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
   int card;

   for (card = 0; card < DECK_SIZE; card++)
      strcpy(shuffled[card], "");
   for (card = 0; card < DECK_SIZE; card++)
      strcpy(shuffled[nth_empty(shuffled, rand() % (DECK_SIZE - card))], unshuffled[card]);
}
