// i know C from high school
#include <cstdio>
#include "stack.h"
#include "card.h"
static Stack pile[5];
enum { UD, UW, CD, CW, TP };
static void pc(Card c) {
    const char *v[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
    printf("%s%c", v[c.get_value()], "CDHS"[c.get_suit()]);
}
static Card mv(int from, int to) {
    Card c;
    pile[from].top(c); pile[from].pop(); pile[to].push(c);
    return c;
}
int main(void) {
    Deck d;
    int n = 0, i;
    char ch;
    d.shuffle();
    do { printf("how many cards (1-26): "); fflush(stdout); } while (scanf("%d", &n) == 1 && (n < 1 || n > 26));
    for (i = 0; i < n; i++) { pile[CD].push(d.dealCard()); pile[UD].push(d.dealCard()); }
    while (pile[UD].size() && pile[CD].size()) {
        Card u, c;
        printf("play? (y/n): "); fflush(stdout);
        if (scanf(" %c", &ch) != 1 || ch == 'n') break;
        pile[UD].top(u); pile[CD].top(c);
        printf("you "); pc(u); printf("  computer "); pc(c); puts("");
        if (u.get_value() > c.get_value()) { mv(UD, UW); mv(CD, UW); puts("you win round"); }
        else if (u.get_value() < c.get_value()) { mv(CD, CW); mv(UD, CW); puts("computer wins round"); }
        else { mv(UD, TP); mv(CD, TP); puts("tie round"); }
        for (i = CD; i >= UD; i -= 2)
            if (pile[i].empty() && !pile[i+1].empty()) {
                printf("moving %s win pile:", i ? "computer's" : "your");
                while (!pile[i+1].empty()) { putchar(' '); pc(mv(i+1, i)); }
                puts("");
            }
    }
    n = pile[UD].size() + pile[UW].size();
    i = pile[CD].size() + pile[CW].size();
    printf("you have %d, computer has %d, tie pile has %d\n", n, i, pile[TP].size());
    puts(n > i ? "you win" : n < i ? "computer wins" : "tie game");
    return 0;
}
