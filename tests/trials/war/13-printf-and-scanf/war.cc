/* war.cc  A. Student
   I learned C first so I used printf for most things */
#include <stdio.h>
#include "stack.h"

int ask(void) {
    char c = 'n';
    printf("Keep playing? (y/n) ");
    scanf(" %c", &c);
    return c == 'y' || c == 'Y';
}

void dump(Stack *src, Stack *dst) {
    Card c;
    while (src->size()) {
        src->top(c);
        src->pop();
        dst->push(c);
        printf("  moved ");
        c.write_card();
        printf("\n");
    }
}

int main() {
    Deck d;
    Stack hd, hw, cd, cw, tp;
    Card h, c;
    int n = 0, i, hs, cs, alive = 1;

    d.shuffle();
    printf("Size of each hand (max 26): ");
    scanf("%d", &n);
    while (n < 1 || n > 26) {
        printf("%d is out of range. Size of each hand: ", n);
        scanf("%d", &n);
    }
    for (i = 0; i < n; i++) {
        cd.push(d.dealCard());
        hd.push(d.dealCard());
    }
    while (alive && ask()) {
        hd.top(h); hd.pop();
        cd.top(c); cd.pop();
        printf("User card: "); h.write_card();
        printf("\nCPU card:  "); c.write_card();
        if (h.get_value() > c.get_value()) {
            printf("\nUser wins the hand\n");
            hw.push(h); hw.push(c);
        } else if (h.get_value() < c.get_value()) {
            printf("\nCPU wins the hand\n");
            cw.push(c); cw.push(h);
        } else {
            printf("\nTied hand\n");
            tp.push(h); tp.push(c);
        }
        if (!cd.size() && cw.size()) { printf("Refilling CPU draw pile\n"); dump(&cw, &cd); }
        if (!hd.size() && hw.size()) { printf("Refilling user draw pile\n"); dump(&hw, &hd); }
        alive = cd.size() && hd.size();
    }
    hs = hd.size() + hw.size();
    cs = cd.size() + cw.size();
    printf("\nTie total = %d\nCPU total = %d\nUser total = %d\n", tp.size(), cs, hs);
    if (hs > cs) printf("User wins the game\n");
    else if (cs > hs) printf("CPU wins the game\n");
    else printf("Tied game\n");
    return 0;
}
