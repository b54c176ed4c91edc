#include "cards.h"
#include "stdlib.h"
#include "string.h"

/* rename the faces so plain strcmp puts them in order */
void translate(const char *card, char out[3])
{
        out[0] = card[0];
        out[1] = card[1];
        out[2] = 0;
        if (card[0] == '1') { out[0] = 'a'; out[1] = card[2]; }
        if (card[0] == 'J') out[0] = 'b';
        if (card[0] == 'Q') out[0] = 'c';
        if (card[0] == 'K') out[0] = 'd';
        if (card[0] == 'A') out[0] = 'e';
}

int compare_two_cards(const char *first, const char *second)
{
        char x[3], y[3];
        translate(first, x);
        translate(second, y);
        if (strcmp(x, y) > 0) return -1; /* true, like in BASIC */
        return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
        int start = top, i;
        for (i = 0; i != count; i++) {
                if (top < 0) goto out;
                strcpy(hand1[i], deck[top--]);
                if (top < 0) goto out;
                strcpy(hand2[i], deck[top--]);
        }
out:
        return start - top;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
        int owner[52], i, z;
        for (i = 0; i < 52; i++) owner[i] = -1;
        for (i = 0; i < 52; i++) {
again:
                z = rand() % 52;
                if (owner[z] != -1) goto again;
                owner[z] = i;
        }
        for (z = 0; z < 52; z++) strcpy(shuffled[z], unshuffled[owner[z]]);
}
