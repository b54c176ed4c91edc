#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* go down from the best face, whoever shows up first wins */
int compare_two_cards(const char *first, const char *second) {
  char faces[] = "AKQJ198765432";
  char suits[] = "SHDC";
  int i, j;

  for (i = 0; i < 13; i++) {
    if (first[0] == faces[i] && second[0] == faces[i]) {
      for (j = 0; j < 4; j++) {
        if (strchr(first, suits[j]) != NULL) return 1;
        if (strchr(second, suits[j]) != NULL) return 0;
      }
    }
    if (first[0] == faces[i]) return 1;
    if (second[0] == faces[i]) return 0;
  }
  return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
  int result = 0;
  int i = 0;

  while (1) {
    if (i == count || top < 0) return result;
    strcpy(hand1[i], deck[top]);
    top -= 1;
    result += 1;
    if (top < 0) return result;
    strcpy(hand2[i], deck[top]);
    top -= 1;
    result += 1;
    i += 1;
  }
}

/* like list.insert in python */
void shuffle(Deck unshuffled, Deck shuffled) {
  int size, at, k;

  for (size = 0; size < DECK_SIZE; size++) {
    at = rand() % (size + 1);
    for (k = size; k > at; k--) strcpy(shuffled[k], shuffled[k - 1]);
    strcpy(shuffled[at], unshuffled[size]);
  }
}
