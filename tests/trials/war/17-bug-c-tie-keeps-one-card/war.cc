/* HW2 */
#include <cstdio>
#include "stack.h"
#define POP(s, c) ((s).top(c), (s).pop())
#define SHOW(t, c) (printf(t), (c).write_card(), printf("\n"))
int main(void)
{
    Stack ud, uw, cd, cw, tp;
    Card u, c, m;
    Deck dk;
    int n, ut, ct;
    char a;
    dk.shuffle();
    printf("Shuffling cards.\n");
    for (n = 0; n < 1 || n > 26; ) {
        printf("How many cards in each hand (1..26)? ");
        if (scanf("%d", &n) != 1) return 1;
    }
    for (; n; n--) { cd.push(dk.dealCard()); ud.push(dk.dealCard()); }
    printf("Do you want to begin playing (y/n)? ");
    while (scanf(" %c", &a) == 1 && a == 'y') {
        POP(ud, u); POP(cd, c);
        SHOW("Your card is a ", u);
        SHOW("The computer's card is a ", c);
        if (u.get_value() > c.get_value()) {
            printf("You win this round.\n"); uw.push(u); uw.push(c);
        } else if (u.get_value() < c.get_value()) {
            printf("Computer wins this round.\n"); cw.push(c); cw.push(u);
        } else {
            printf("This round is a tie.\n"); tp.push(u);
        }
        if (cd.empty() && !cw.empty()) {
            printf("Moving computer's win pile to draw pile.\n");
            while (!cw.empty()) { POP(cw, m); cd.push(m); SHOW("Moving ", m); }
        }
        if (ud.empty() && !uw.empty()) {
            printf("Moving your win pile to draw pile.\n");
            while (!uw.empty()) { POP(uw, m); ud.push(m); SHOW("Moving ", m); }
        }
        if (ud.empty() || cd.empty()) break;
        printf("Do you want to continue (y/n)? ");
    }
    ut = ud.size() + uw.size(); ct = cd.size() + cw.size();
    printf("You have %d cards.\nThe computer has %d cards.\nThere are %d cards in the tie pile.\n", ut, ct, tp.size());
    printf(ut > ct ? "You win!\n" : ut < ct ? "Computer wins!\n" : "Tie!\n");
    return 0;
}
