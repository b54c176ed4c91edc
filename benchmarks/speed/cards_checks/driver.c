/* Judges in C and with no sanitizer, which is the quickest that check50 can do. */

#include <stdio.h>
#include <string.h>

#include "cards.h"

static Deck deck, mixed;

static int compares(void) {
    for (int i = 0; i < 52; i++)
        for (int j = 0; j < 52; j++)
            if (i != j && !compare_two_cards(deck[i], deck[j]) == (i > j)) return 0;
    return 1;
}

static int deals(void) {
    for (int top = -1; top < 52; top++)
        for (int count = 0; count <= 26; count += 2) {
            Hand hands[2];
            int due = 2 * count < top + 1 ? 2 * count : top + 1;
            memcpy(mixed, deck, sizeof deck);
            if (deal_two_hands(mixed, top, count, hands[0], hands[1]) != due) return 0;
            for (int i = 0; i < due; i++)
                if (strcmp(hands[i % 2][i / 2], deck[top - i])) return 0;
        }
    return 1;
}

static int shuffles(void) {
    static int seen[52][52];
    for (int round = 0; round < 2000; round++) {
        shuffle(deck, mixed);
        for (int place = 0; place < 52; place++) {
            int card = 0;
            while (card < 52 && strcmp(deck[card], mixed[place])) card++;
            if (card == 52 || ++seen[card][place] > 200) return 0;
        }
    }
    return 1;
}

int main(int count, char **words) {
    const char *faces[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    for (int i = 0; i < 52; i++) sprintf(deck[i], "%s%c", faces[i / 4], "CDHS"[i % 4]);
    return !(words[1][0] == 'c' ? compares() : words[1][0] == 'd' ? deals() : shuffles());
}
