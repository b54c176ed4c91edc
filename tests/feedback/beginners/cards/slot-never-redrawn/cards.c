#include <string.h>
#include <stdlib.h>
#include "cards.h"

int face(const char *s) {
  switch (s[0]) {
    case 'A': return 14;
    case 'K': return 13;
    case 'Q': return 12;
    case 'J': return 11;
    default: return atoi(s);
  }
}

int compare_two_cards(const char *first, const char *second) {
  if (face(first) != face(second))
    return face(first) > face(second);
  return strcmp(first, second) > 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
  int i, total = 0;
  for (i = 0; i < count; i++) {
    if (top >= 0) { strcpy(hand1[i], deck[top--]); total++; }
    if (top >= 0) { strcpy(hand2[i], deck[top--]); total++; }
  }
  return total;
}

void shuffle(Deck unshuffled, Deck shuffled) {
  int i, pos, other = 0;
  for (i = 0; i < 52; i++)
    shuffled[i][0] = '\0';
  for (i = 0; i < 52; i++) {
    pos = rand() % 52;
    other = pos;
    while (shuffled[pos][0] != '\0') {
      other = rand() % 52;
    }
    strcpy(shuffled[other], unshuffled[i]);
  }
}
