#include <stdio.h>
#include "stack.h"
Stack a1, a2, b1, b2, tie;   /* a = user, b = computer */
void mv(Stack *w, Stack *d) {
    Card c;
    if (!d->empty()) return;
    while (!w->empty()) { w->top(c); w->pop(); d->push(c); printf("Moving "); c.write_card(); printf("\n"); }
}
int main() {
    Deck deck;
    int n = -1;
    char ch;
    printf("Shuffling cards.\n");
    while (n < 1 || n > 26) { printf("How many cards in each hand? "); if (scanf("%d", &n) < 1) return 0; }
    for (int i = 0; i < n; i++) { b1.push(deck.dealCard()); a1.push(deck.dealCard()); }
    while (!a1.empty() && !b1.empty()) {
        Card x, y;
        printf("Play (y/n)? ");
        if (scanf(" %c", &ch) < 1 || ch == 'n') break;
        a1.top(x); a1.pop(); b1.top(y); b1.pop();
        printf("Your card is "); x.write_card();
        printf("\nComputer card is "); y.write_card();
        if (x.get_value() > y.get_value()) { printf("\nYou win this round\n"); a2.push(x); a2.push(y); }
        else { printf("\nComputer wins this round\n"); b2.push(y); b2.push(x); }
        mv(&b2, &b1);
        mv(&a2, &a1);
    }
    int a = a1.size() + a2.size(), b = b1.size() + b2.size();
    printf("You have %d cards\nComputer has %d cards\nTie pile has %d cards\n", a, b, tie.size());
    if (a > b) printf("You win!\n"); else if (b > a) printf("Computer wins!\n"); else printf("Tie!\n");
}
