/* I shuffle the way a real dealer does. 7 riffles is supposed to be enough, I do 20. */
#include <stdlib.h>
#include <string.h>
#include "cards.h"

void riffle(Deck d)
{
    Deck old;
    int cut = 0, l, r, i;

    memcpy(old, d, sizeof(Deck));
    for (i = 0; i < DECK_SIZE; i++)
        if (rand() % 100 < 50)
            cut++;
    l = 0;
    r = cut;
    for (i = 0; i < DECK_SIZE; i++) {
        /* the thicker half is more likely to drop a card */
        if (rand() % (DECK_SIZE - i) < cut - l)
            strcpy(d[i], old[l++]);
        else
            strcpy(d[i], old[r++]);
    }
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    int times;

    memcpy(shuffled, unshuffled, sizeof(Deck));
    for (times = 0; times < 20; times++)
        riffle(shuffled);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int have = top + 1;
    int n1 = (have + 1) / 2, n2 = have / 2, i;

    if (n1 > count) n1 = count;
    if (n2 > count) n2 = count;
    for (i = 0; i < n1; i++) strcpy(hand1[i], deck[top - i * 2]);
    for (i = 0; i < n2; i++) strcpy(hand2[i], deck[top - 1 - i * 2]);
    return n1 + n2;
}

int power(const char *card)
{
    int p = 0;

    for (; *card; card++) {
        switch (*card) {
        case 'A': p += 56; break;
        case 'K': p += 52; break;
        case 'Q': p += 48; break;
        case 'J': p += 44; break;
        case '1': p += 40; break;
        case 'S': p += 3; break;
        case 'H': p += 2; break;
        case 'D': p += 1; break;
        case 'C': break;
        default: p += 4 * (*card - '0');
        }
    }
    return p;
}

int compare_two_cards(const char *first, const char *second)
{
    return power(first) > power(second);
}
