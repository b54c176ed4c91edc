#include "cards.h"
#include <stdlib.h>
#include <string.h>

/* change the letters so they come in ascii order */
static char fix(char ch)
{
  if (ch == '1') return 'a';
  if (ch == 'J') return 'b';
  if (ch == 'Q') return 'c';
  if (ch == 'K') return 'd';
  if (ch == 'A') return 'e';
  return ch;
}

int compare_two_cards(const char *first, const char *second)
{
  Card x, y;
  strcpy(x, first);
  strcpy(y, second);
  x[0] = fix(x[0]);
  y[0] = fix(y[0]);
  return strcmp(x, y) > 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
  int n1 = 0, n2 = 0;

  if (top == -1)
    return 0; /* empty deck */

  do {
    strcpy(hand1[n1++], deck[top--]);
    if (top != -1)
      strcpy(hand2[n2++], deck[top--]);
  } while (n1 < count && top != -1);

  return n1 + n2;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
  int n, at, m;

  /* push each card somewhere into the pile so far */
  for (n = 0; n < DECK_SIZE; n++) {
    at = rand() % (n + 1);
    for (m = n; m > at; m--)
      strcpy(shuffled[m], shuffled[m - 1]);
    strcpy(shuffled[at], unshuffled[n]);
  }
}
