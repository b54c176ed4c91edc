#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

void print_deck(Deck d)
{
  int i;
  for (i=0; i<52; i++) printf("%s ", d[i]);
  printf("\n");
}

int compare_two_cards(const char *first, const char *second)
{
  const char *both[2];
  int v[2], s[2], i;
  both[0] = first;
  both[1] = second;
  for (i=0; i<2; i++) {
    v[i] = 10;
    s[i] = both[i][1];
    switch (both[i][0]) {
      case 'A': v[i]++; /* no breaks on purpose */
      case 'K': v[i]++;
      case 'Q': v[i]++;
      case 'J': v[i]++; break;
      case '1': s[i] = both[i][2]; break;
      default: v[i] = both[i][0] - '0';
    }
  }
  if (v[0] == v[1]) return s[0] > s[1];
  else return v[0] > v[1];
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
  Deck pile;
  int n = 0, i;
  /* take the cards off first then hand them out */
  while (n < count*2 && top >= 0) strcpy(pile[n++], deck[top--]);
  for (i=0; i<n; i++) {
    if (i%2 == 1) strcpy(hand2[(i-1)/2], pile[i]);
    else strcpy(hand1[i/2], pile[i]);
  }
  return n;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
  int pass, i, r;
  Card a, b;
  for (i=0; i<52; i++) strcpy(shuffled[i], unshuffled[i]);
  for (pass=0; pass<3; pass++) {
    for (i=0; i<52; i++) {
      r = rand()%52;
      strcpy(a, shuffled[i]);
      strcpy(b, shuffled[r]);
      strcpy(shuffled[i], b);
      strcpy(shuffled[r], a);
    }
    /* print_deck(shuffled); */
  }
}

/*
int main() {
  srand(7);
  // ten vs jack
  printf("%d\n", compare_two_cards("10S", "JC"));
}
*/
