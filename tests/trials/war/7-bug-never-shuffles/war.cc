/* war.cc, Student */
#include <cstdio>
#include "stack.h"
#include "card.h"

void shuffle_deck(Deck d)
{
    puts("Shuffling...");
    d.shuffle();
}

Card pull(Stack &s, const char *text)
{
    Card c;
    s.top(c);
    s.pop();
    printf("%s ", text);
    c.write_card();
    printf("\n");
    return c;
}

int main()
{
    Deck d;
    Stack pd, pw, cd, cw, t;
    int n = 0;
    char c = 'y';
    shuffle_deck(d);
    while (n < 1 || n > 26) {
        printf("Hand size, 1 to 26? ");
        if (scanf("%d", &n) < 1) return 1;
    }
    for (int i = 0; i < n; i++) { cd.push(d.dealCard()); pd.push(d.dealCard()); }
    while (pd.size() > 0 && cd.size() > 0) {
        printf("Continue? ");
        if (scanf(" %c", &c) < 1 || c != 'y') break;
        Card p = pull(pd, "Player has");
        Card q = pull(cd, "Computer has");
        if (p.get_value() > q.get_value()) { puts("Player wins round."); pw.push(p); pw.push(q); }
        else if (p.get_value() < q.get_value()) { puts("Computer wins round."); cw.push(q); cw.push(p); }
        else { puts("Tie."); t.push(p); t.push(q); }
        if (cd.empty()) while (!cw.empty()) cd.push(pull(cw, "Computer moves"));
        if (pd.empty()) while (!pw.empty()) pd.push(pull(pw, "Player moves"));
    }
    int a = pd.size() + pw.size(), b = cd.size() + cw.size();
    printf("Player %d, Computer %d, Tie pile %d.\n%s\n", a, b, t.size(), a > b ? "Player wins." : a < b ? "Computer wins." : "Tie game.");
}
