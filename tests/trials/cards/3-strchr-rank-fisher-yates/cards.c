#include "cards.h"
#include <string.h>
#include <stdlib.h>

static int rank(const char *c) {
  const char *faces = "234567891JQKA";
  const char *suits = "CDHS";
  int f = strchr(faces, c[0]) - faces;
  int s = strchr(suits, c[0] == '1' ? c[2] : c[1]) - suits;
  return f * 4 + s;
}

int compare_two_cards(const char *first, const char *second) {
  return rank(first) > rank(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
  int n;
  for (n = 0; n < 2 * count && n <= top; n++)
    strcpy(n % 2 ? hand2[n / 2] : hand1[n / 2], deck[top - n]);
  return n;
}

/* Fisher-Yates, done on the copy */
void shuffle(Deck unshuffled, Deck shuffled) {
  int i, j;
  Card t;
  memcpy(shuffled, unshuffled, sizeof(Deck));
  for (i = DECK_SIZE - 1; i > 0; i--) {
    j = rand() % (i + 1);
    if (j != i) {
      strcpy(t, shuffled[i]);
      strcpy(shuffled[i], shuffled[j]);
      strcpy(shuffled[j], t);
    }
  }
}
