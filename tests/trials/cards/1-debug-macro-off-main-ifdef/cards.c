#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include "cards.h"

#define DEBUG 0   /* set to 0 before handin!!! */

int points(const char *c)
{
    int p, n = strlen(c);

    if (n == 3) p = 100;
    else if (c[0] == 'J') p = 110;
    else if (c[0] == 'Q') p = 120;
    else if (c[0] == 'K') p = 130;
    else if (c[0] == 'A') p = 140;
    else p = (c[0] - 48) * 10;

    if (c[n-1] == 'D') p += 1;
    if (c[n-1] == 'H') p += 2;
    if (c[n-1] == 'S') p += 3;
    if (DEBUG) printf("%s is worth %d\n", c, p);
    return p;
}

int compare_two_cards(const char *first, const char *second)
{
    return points(first) > points(second) ? 1 : 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int pos = top, round = 0;

    while (round < count && pos > -1) {
        if (DEBUG) printf("round %d pos %d\n", round, pos);
        strcpy(hand1[round], deck[pos]);
        pos--;
        if (pos == -1) break;
        strcpy(hand2[round], deck[pos]);
        pos--;
        round++;
    }
    return top - pos;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int i, a, b;
    char temp[4];

    /* srand(time(NULL)); */
    for (i = 0; i < DECK_SIZE; i++) strcpy(shuffled[i], unshuffled[i]);
    for (i = 0; i < 1000; i++) {
        a = rand() % DECK_SIZE;
        b = rand() % DECK_SIZE;
        if (a != b) {
            strcpy(temp, shuffled[a]);
            strcpy(shuffled[a], shuffled[b]);
            strcpy(shuffled[b], temp);
        }
    }
}

#ifdef MYTEST
int main(void)
{
    srand(time(NULL));
    printf("%d\n", compare_two_cards("10S", "9H"));
    return 0;
}
#endif
