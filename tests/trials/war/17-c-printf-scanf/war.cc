/* war.cc - war card game, hw 2 */
#include <stdio.h>
#include "stack.h"
#include "card.h"
#define MAX_HAND 26

static Card take(Stack *s) { Card c; s->top(c); s->pop(); return c; }

static void refill(Stack *from, Stack *to)
{
    while (from->size() > 0) {
        Card c = take(from);
        printf("moving "); c.write_card(); printf("\n");
        to->push(c);
    }
}

int main(void)
{
    Stack pd, pw, cd, cw, tie;
    Deck d;
    int n = 0, i, p, c, rounds = 0, running = 1;
    char ch;

    printf("shuffling cards\n");
    d.shuffle();
    printf("how many cards in each hand (max %d)? ", MAX_HAND);
    while (scanf("%d", &n) == 1 && (n < 1 || n > MAX_HAND))
        printf("error: must be 1-%d, try again: ", MAX_HAND);
    printf("dealing cards\n");
    for (i = 0; i < n; i++) { cd.push(d.dealCard()); pd.push(d.dealCard()); }

    while (running) {
        printf("do you want to %s (y/n)? ", rounds++ ? "continue" : "begin");
        if (scanf(" %c", &ch) != 1 || ch == 'n') {
            running = 0;
        } else {
            Card a = take(&pd), b = take(&cd);
            int diff = a.get_value() - b.get_value();
            printf("your card is "); a.write_card();
            printf("\ncomputer card is "); b.write_card();
            if (diff > 0) { printf("\nyou win this round\n"); pw.push(a); pw.push(b); }
            if (diff < 0) { printf("\ncomputer wins this round\n"); cw.push(b); cw.push(a); }
            if (diff == 0) { printf("\nthis round is a tie\n"); tie.push(a); tie.push(b); }
            if (cd.empty() && !cw.empty()) { printf("moving computer win pile to draw pile\n"); refill(&cw, &cd); }
            if (pd.empty() && !pw.empty()) { printf("moving your win pile to draw pile\n"); refill(&pw, &pd); }
            if (cd.empty() || pd.empty()) running = 0;
        }
    }
    p = pd.size() + pw.size();
    c = cd.size() + cw.size();
    printf("you have %2d card(s)\ncomputer has %2d card(s)\ntie pile has %2d card(s)\n", p, c, tie.size());
    printf("%s\n", p > c ? "you win" : c > p ? "computer wins" : "nobody wins");
    return 0;
}
