// Compact display: cards are written like QD or 10S, one row per round.
#include <cstdio>
#include <string>
#include "card.h"
#include "stack.h"
string code(Card c) {
    string s = c.get_value() == Ten ? "10" : string(1, "A23456789TJQK"[c.get_value()]);
    return s + "CDHS"[c.get_suit()];
}
void roll(Stack &w, Stack &d, const char *tag) {
    if (d.size() || !w.size()) return;
    printf("     %s win->draw:", tag);
    Card c;
    while (w.top(c) == success && w.pop() == success && d.push(c) == success) printf(" %s", code(c).c_str());
    printf("\n");
}
int main() {
    Deck dk; Stack pd, pw, cd, cw, tp;
    int n = 0, r = 0;
    char yn;
    puts("WAR v1.2  (C=clubs D=diamonds H=hearts S=spades)");
    dk.shuffle();
    printf("# of cards [1-26]: ");
    while (scanf("%d", &n) == 1 && (n < 1 || n > 26)) printf("bad number, again [1-26]: ");
    for (int i = 0; i < n; i++) { cd.push(dk.dealCard()); pd.push(dk.dealCard()); }
    while (pd.size() && cd.size() && printf("go? [y/n] ") && scanf(" %c", &yn) == 1 && yn != 'n') {
        Card p, c;
        pd.top(p); pd.pop(); cd.top(c); cd.pop();
        const char *res = "tie";
        if (p.get_value() > c.get_value()) { pw.push(p); pw.push(c); res = "you win"; }
        else if (p.get_value() < c.get_value()) { cw.push(c); cw.push(p); res = "cpu wins"; }
        else { tp.push(p); tp.push(c); }
        printf("R%02d | you %-3s | cpu %-3s | %s\n", ++r, code(p).c_str(), code(c).c_str(), res);
        roll(cw, cd, "cpu");
        roll(pw, pd, "your");
    }
    int a = pd.size() + pw.size(), b = cd.size() + cw.size();
    printf("END after %d rounds | you=%d cpu=%d ties=%d\n", r, a, b, tp.size());
    printf("%s\n", a > b ? "you win, gg" : b > a ? "cpu wins, gg" : "draw, gg");
}
