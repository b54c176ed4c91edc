#include <stdlib.h>
#include "cards.h"

static void mv(char *d, const char *s) { while ((*d++ = *s++) != 0) {} }

static unsigned code(const char *c)
{
    unsigned hi;
    if (*c == '1') { hi = 0xA; c++; }
    else if (*c < 'A') hi = *c & 0xF;
    else if (*c == 'J') hi = 0xB;
    else if (*c == 'Q') hi = 0xC;
    else if (*c == 'K') hi = 0xD;
    else hi = 0xE;
    return hi << 8 | (unsigned char)c[1];
}

int compare_two_cards(const char *first, const char *second) { return code(first) > code(second); }

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int k = -1;
    while (++k < count << 1 && top >= k) mv(k & 1 ? hand2[k >> 1] : hand1[k >> 1], deck[top - k]);
    return k;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    unsigned char bits[7] = {0}; /* 52 bits fit in 7 bytes */
    int i = 0, r;
    while (i < DECK_SIZE) {
        r = rand() % DECK_SIZE;
        if (bits[r / 8] & (1 << r % 8)) continue;
        bits[r / 8] |= 1 << r % 8;
        mv(shuffled[r], unshuffled[i++]);
    }
}
