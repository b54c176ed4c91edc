#include <stdlib.h>
#include <string.h>
#include "cards.h"

int face(char c)
{
  if (c >= '2' && c <= '9') return c - '0';
  else if (c == '1') return 10;
  else if (c == 'J') return 11;
  else if (c == 'Q') return 12;
  else if (c == 'K') return 13;
  else return 14;
}

int suit(char c)
{
  if (c == 'S') return 3;
  else if (c == 'H') return 2;
  else if (c == 'D') return 1;
  else return 0;
}

int compare_two_cards(const char *first, const char *second)
{
  int win = 0;
  if (face(first[0]) > face(second[0]))
    win = 1;
  else if (face(first[0]) == face(second[0]) && suit(first[1]) > suit(second[1]))
    win = 1;
  return win;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
  int h1 = 0, h2 = 0, d = top;
  while (d >= 0 && h1 < count)
    {
      strcpy(hand1[h1++], deck[d--]);
      if (d >= 0)
        strcpy(hand2[h2++], deck[d--]);
    }
  return h1 + h2;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
  int c, p;
  memset(shuffled, 0, sizeof(Deck));
  for (c = 0; c < DECK_SIZE; c++)
    {
      for (p = rand() % DECK_SIZE; strlen(shuffled[p]) > 0; p = rand() % DECK_SIZE)
        ;
      strcpy(shuffled[p], unshuffled[c]);
    }
}
