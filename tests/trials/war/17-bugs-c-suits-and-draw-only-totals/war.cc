/* war game */
#include <stdio.h>
#include "stack.h"
int cmp(Card a, Card b) {
    if (a.get_value() != b.get_value()) return a.get_value() - b.get_value();
    return a.get_suit() - b.get_suit();
}
void over(Stack s[], const char *who) {   /* s[0] draw, s[1] win */
    Card c;
    if (s[0].size() > 0 || s[1].size() == 0) return;
    printf("Moving %s win pile to draw pile.\n", who);
    while (s[1].top(c) == success) { s[1].pop(); s[0].push(c); printf("Moving "); c.write_card(); puts(""); }
}
int main() {
    Stack me[2], pc[2], tie;
    Deck d; Card a, b;
    int n; char r[16];
    d.shuffle();
    printf("Number of cards (1-26): ");
    while (scanf("%d", &n) == 1 && (n < 1 || n > 26)) printf("No good. Number of cards (1-26): ");
    for (int i = 0; i < n; i++) { pc[0].push(d.dealCard()); me[0].push(d.dealCard()); }
    do {
        printf("Next round (y/n)? ");
        if (scanf("%15s", r) != 1 || *r == 'n') break;
        me[0].top(a); me[0].pop(); pc[0].top(b); pc[0].pop();
        printf("Your card is a "); a.write_card(); printf("\nThe computer's card is a "); b.write_card(); puts("");
        if (cmp(a, b) > 0) { puts("You win this round."); me[1].push(a); me[1].push(b); }
        else if (cmp(a, b) < 0) { puts("Computer wins this round."); pc[1].push(b); pc[1].push(a); }
        else { puts("Tie."); tie.push(a); tie.push(b); }
        over(pc, "computer's"); over(me, "your");
    } while (me[0].size() && pc[0].size());
    printf("You have %d cards.\nThe computer has %d cards.\nThere are %d cards in the tie pile.\n", me[0].size(), pc[0].size(), tie.size());
    n = me[0].size() + me[1].size() - pc[0].size() - pc[1].size();
    puts(n > 0 ? "You win!" : n < 0 ? "Computer wins!" : "Tie game!");
}
