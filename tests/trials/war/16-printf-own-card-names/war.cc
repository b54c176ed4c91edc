#include <cstdio>
#include "stack.h"
#include "card.h"
const char *V[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const char *S[] = {"Clubs","Diamonds","Hearts","Spades"};

void reload(Stack *w, Stack *d, const char *who)
{
    Card c;
    if (d->size() > 0) return;
    while (w->size() > 0) {
        w->top(c); w->pop(); d->push(c);
        printf("[%s pile] moved %s of %s\n", who, V[c.get_value()], S[c.get_suit()]);
    }
}

int main(void)
{
    Stack ud, uw, cd, cw, tp;
    Deck deck;
    Card u, c;
    int n, i, flag = 1;
    char ch;
    deck.shuffle();
    printf("Cards to deal: ");
    scanf("%d", &n);
    while (n < 1 || n > 26) { printf("Error, 1-26 only: "); scanf("%d", &n); }
    for (i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    while (flag) {
        printf("Continue (y/n): ");
        if (scanf(" %c", &ch) != 1 || ch != 'y') { flag = 0; continue; }
        ud.top(u); cd.top(c); ud.pop(); cd.pop();
        printf("%s of %s (you) vs. %s of %s (computer)\n", V[u.get_value()], S[u.get_suit()], V[c.get_value()], S[c.get_suit()]);
        if (u.get_value() > c.get_value()) { puts("Point to you"); uw.push(u); uw.push(c); }
        else if (u.get_value() < c.get_value()) { puts("Point to computer"); cw.push(c); cw.push(u); }
        else { puts("Draw"); tp.push(u); tp.push(c); }
        reload(&cw, &cd, "computer");
        reload(&uw, &ud, "your");
        if (ud.empty() || cd.empty()) flag = 0;
    }
    n = ud.size() + uw.size();
    i = cd.size() + cw.size();
    printf("Final score (you-computer): %d-%d, with %d in the tie pile\n", n, i, tp.size());
    puts(n > i ? "You are the winner." : n < i ? "The computer is the winner." : "Drawn game.");
    return 0;
}
