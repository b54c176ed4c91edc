#include <cstdio>
#include "stack.h"
void show(const char *s, Card c) { printf("%s", s); c.write_card(); printf("\n"); }
void redo(Stack &d, Stack &w, const char *s) {
  if (d.size() || !w.size()) return;
  printf("Moving %s win pile to draw pile.\n", s);
  Card c;
  while (w.size()) { w.top(c); w.pop(); d.push(c); show("Moving ", c); }
  printf("Done moving.\n");
}
int main() {
  Stack d1, w1, d2, w2, tie; Deck dk; int n = 0, rounds = 0; char ok = 'n';
  printf("Shuffling cards.\nHow many cards in each hand (not more than 26)? "); dk.shuffle(); scanf("%d", &n);
  while (n < 1 || n > 26) { printf("Bad number, it has to be 1-26: "); if (scanf("%d", &n) != 1) return 1; }
  int s1 = n, s2 = n;
  while (n-- > 0) { d2.push(dk.dealCard()); d1.push(dk.dealCard()); }
  printf("Dealing cards.\nDo you want to begin playing (y/n)? "); scanf(" %c", &ok);
  while (ok == 'y') {
    Card c1, c2; d1.top(c1); d2.top(c2); d1.pop(); d2.pop(); rounds++;
    show("Your card is a ", c1); show("The computer's card is a ", c2);
    int v1 = c1.get_value(), v2 = c2.get_value();
    if (v1 > v2) { puts("You take this round."); w1.push(c1); w1.push(c2); }
    else if (v2 > v1) { puts("The computer takes this round."); w2.push(c2); w2.push(c1); }
    else { puts("This round is a tie."); tie.push(c1); tie.push(c2); }
    redo(d2, w2, "computer's"); redo(d1, w1, "your");
    s1 = d1.size() + w1.size(); s2 = d2.size() + w2.size(); ok = 'n';
    if (s1 && s2) {
      if (s1 > s2) printf("You are winning %d to %d.\n", s1, s2);
      else if (s2 > s1) printf("The computer is winning %d to %d.\n", s2, s1);
      else printf("The score is tied at %d.\n", s1);
      printf("\nDo you want to continue (y/n)? "); scanf(" %c", &ok);
    }
  }
  printf("Game over after %d rounds.\nYou have %d cards.\nThe computer has %d cards.\nThere are %d cards in the tie pile.\n", rounds, s1, s2, tie.size());
  puts(s1 > s2 ? "You win!" : s2 > s1 ? "Computer wins!" : "Tie!");
}
