#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#include "cards.h"

#define CLUBS 0
#define HEARTS 1
#define DIAMONDS 2
#define SPADES 3

int Suit(const char *c)
{
     if (strstr(c, "S")) return SPADES;
     if (strstr(c, "H")) return HEARTS;
     if (strstr(c, "D")) return DIAMONDS;
     return CLUBS;
}

int Face(const char *c)
{
     if (strstr(c, "A")) return 14;
     if (strstr(c, "K")) return 13;
     if (strstr(c, "Q")) return 12;
     if (strstr(c, "J")) return 11;
     return atoi(c);
}

int compare_two_cards(const char *first, const char *second)
{
     if (Face(first) > Face(second)) return 1;
     else if (Face(second) > Face(first)) return 0;
     else if (Suit(first) > Suit(second)) return 1;
     else return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
     int c;
     for (c = 0; c < count; c++)
     {
          if (top - 2*c >= 0)
               strcpy(hand1[c], deck[top - 2*c]);
          if (top - 2*c >= 1)
               strcpy(hand2[c], deck[top - 2*c - 1]);
     }
     return 2*count;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
     int From[52];
     int c, r;
     for (c = 0; c <= 51; c++)
          From[c] = -1;
     for (c = 0; c <= 51; c++)
     {
          do { r = rand() % 52; } while (From[r] != -1);
          From[r] = c;
     }
     for (c = 0; c <= 51; c++)
          strcpy(shuffled[c], unshuffled[From[c]]);
}
