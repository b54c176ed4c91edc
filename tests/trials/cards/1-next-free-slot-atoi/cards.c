#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int getRank(const char *card) {
  if (isdigit((unsigned char) card[0])) {
    return atoi(card); /* atoi stops at the letter */
  } else if (card[0] == 'J') {
    return 11;
  } else if (card[0] == 'Q') {
    return 12;
  } else if (card[0] == 'K') {
    return 13;
  }
  return 14;
}

char getSuit(const char *card) {
  while (card[1] != '\0') {
    card++;
  }
  return *card;
}

int compare_two_cards(const char *first, const char *second) {
  int rankDiff = getRank(first) - getRank(second);
  if (rankDiff != 0) {
    return rankDiff > 0;
  }
  /* C D H S is alphabetical already! */
  return getSuit(first) > getSuit(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
  int numToDeal = count * 2;
  int i;
  if (numToDeal > top + 1) {
    numToDeal = top + 1;
  }
  for (i = 0; i < numToDeal; i += 2) {
    strcpy(hand1[i / 2], deck[top - i]);
  }
  for (i = 1; i < numToDeal; i += 2) {
    strcpy(hand2[i / 2], deck[top - i]);
  }
  return numToDeal;
}

void shuffle(Deck unshuffled, Deck shuffled) {
  int i;
  for (i = 0; i < DECK_SIZE; i++) {
    shuffled[i][0] = '\0';
  }
  for (i = 0; i < DECK_SIZE; i++) {
    int newPos = rand() % DECK_SIZE;
    /* if somebody is there go to the next one */
    while (shuffled[newPos][0] != '\0') {
      newPos = (newPos + 1) % DECK_SIZE;
    }
    strcpy(shuffled[newPos], unshuffled[i]);
  }
}
