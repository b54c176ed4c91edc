#include <cstdio>
#include "stack.h"
static const char *V[] = {"ace","two","three","four","five","six","seven","eight","nine","ten","jack","queen","king"};
static const char *S[] = {"clubs","diamonds","hearts","spades"};
static void logcard(const char *tag, Card c) { printf("[%s] %s of %s\n", tag, V[c.get_value()], S[c.get_suit()]); }
static int cycle(Stack *d, Stack *w, const char *tag) {
    Card c;
    if (d->empty())
        for (; w->top(c) == success; w->pop()) { d->push(c); logcard(tag, c); }
    return d->size() + w->size();
}
int main(void) {
    Stack pd, pw, cd, cw, tp;
    Deck deck;
    int n = 0, np, nc;
    char ch;
    deck.shuffle();
    printf("[info] deck shuffled\n");
    for (;;) {
        printf("[input] cards per hand: "); fflush(stdout);
        if (scanf("%d", &n) != 1) return 1;
        if (n > 0 && n < 27) break;
        printf("[error] must be in 1..26\n");
    }
    for (np = nc = 0; np < n; np++, nc++) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
    int run = 1;
    while (run && np && nc) {
        printf("[input] continue (y/n): "); fflush(stdout);
        run = scanf(" %c", &ch) == 1 && ch == 'y';
        if (run) {
            Card p, c;
            pd.top(p); pd.pop(); cd.top(c); cd.pop();
            logcard("player", p); logcard("computer", c);
            if (p.get_value() > c.get_value()) { pw.push(p); pw.push(c); puts("[round] player wins"); }
            else if (p.get_value() < c.get_value()) { cw.push(c); cw.push(p); puts("[round] computer wins"); }
            else { tp.push(p); tp.push(c); puts("[round] tie"); }
            nc = cycle(&cd, &cw, "move computer");
            np = cycle(&pd, &pw, "move player");
        }
    }
    printf("[final] player=%d computer=%d tie=%d\n", np, nc, tp.size());
    printf("[final] %s\n", np > nc ? "player wins" : nc > np ? "computer wins" : "draw");
    return 0;
}
