// War card game
#include <stdio.h>
#include "stack.h"
int points(Card c) { return c.get_value() == Ace ? 14 : c.get_value() + 1; }
void show(const char *s, Card c) { printf("%s ", s); c.write_card(); printf("\n"); }
void reload(Stack &d, Stack &w, const char *who) {
    Card c;
    if (d.size() || !w.size()) return;
    printf("Moving %s win pile to draw pile.\n", who);
    while (w.top(c) == success) { show("Moving", c); d.push(c); w.pop(); }
}
int main() {
    Stack hd, hw, md, mw, t;
    Deck deck;
    int k; char s[20];
    deck.shuffle();
    printf("Shuffling cards.\nHow many cards in each hand (not more than 26)? ");
    scanf("%d", &k);
    while (k < 1 || k > 26) { printf("Please enter a number between 1 and 26: "); scanf("%d", &k); }
    for (int i = 0; i < k; i++) { md.push(deck.dealCard()); hd.push(deck.dealCard()); }
    while (hd.size() && md.size()) {
        printf("Do you want to play a card (y/n)? ");
        if (scanf("%19s", s) != 1 || s[0] == 'n') break;
        Card h, m;
        hd.top(h); hd.pop(); md.top(m); md.pop();
        show("Your card is a", h);
        show("The computer's card is a", m);
        if (points(h) > points(m)) { printf("You win this round.\n"); hw.push(h); hw.push(m); }
        else if (points(h) < points(m)) { printf("Computer wins this round.\n"); mw.push(m); mw.push(h); }
        else { printf("Tie.\n"); t.push(h); t.push(m); }
        reload(md, mw, "computer's");
        reload(hd, hw, "your");
    }
    int a = hd.size() + hw.size(), b = md.size() + mw.size();
    printf("You have %d cards.\nThe computer has %d cards.\nThere are %d cards in the tie pile.\n", a, b, t.size());
    puts(a > b ? "You win!" : a < b ? "Computer wins!" : "It's a tie!");
}
