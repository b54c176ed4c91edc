/* War game. I took C in high school */
#include <cstdio>
#include "stack.h"
typedef struct { Stack draw; Stack win; } hand_t;
hand_t usr, cmp;
Stack tie_stk;

int yes_no(void) {
    int c;
    do c = getchar(); while (c != 'y' && c != 'n' && c != EOF);
    return c == 'y';
}
int num_cards(hand_t *h) { return h->draw.size() + h->win.size(); }
void turn_over(hand_t *h) {
    Card c;
    if (h->draw.size() != 0 || h->win.size() == 0) return;
    printf("Moving %s win pile -> draw pile\n", h == &usr ? "user's" : "computer's");
    for (; h->win.top(c) == success; h->win.pop()) {
        h->draw.push(c);
        printf("Moving "); c.write_card(); putchar('\n');
    }
}
int main() {
    Deck dk; Card a, b; int n;
    dk.shuffle();
    printf("Shuffling cards.\n");
again:
    printf("Enter number of cards in each hand (<= 26): ");
    if (scanf("%d", &n) < 1) return -1;
    if (n > 26) { printf("Thats too many.\n"); goto again; }
    if (n < 1) { printf("Thats too little.\n"); goto again; }
    while (n-- > 0) { cmp.draw.push(dk.dealCard()); usr.draw.push(dk.dealCard()); }
    printf("Begin playing? (y/n): ");
    while (yes_no()) {
        usr.draw.top(a); usr.draw.pop();
        cmp.draw.top(b); cmp.draw.pop();
        printf("User's card is a "); a.write_card();
        printf("\nComputer's card is a "); b.write_card();
        if (a.get_value() > b.get_value()) { printf("\nUser wins this round.\n"); usr.win.push(a); usr.win.push(b); }
        else if (a.get_value() < b.get_value()) { printf("\nComputer wins this round.\n"); cmp.win.push(b); cmp.win.push(a); }
        else { printf("\nRound is a tie.\n"); tie_stk.push(a); tie_stk.push(b); }
        turn_over(&cmp);
        turn_over(&usr);
        if (!num_cards(&usr) || !num_cards(&cmp)) goto done;
        printf("Continue? (y/n): ");
    }
done:
    printf("User has %i cards.\nComputer has %i cards.\n%i cards in tie pile.\n", num_cards(&usr), num_cards(&cmp), tie_stk.size());
    n = num_cards(&usr) - num_cards(&cmp);
    if (n > 0) printf("User wins!\n");
    if (n < 0) printf("Computer wins!\n");
    if (!n) printf("Game is a tie!\n");
    return 0;
}
