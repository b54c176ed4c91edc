#include <stdlib.h>
#include <stdio.h>

int after_roll(int stake) {
  int pips = rand() % 6 + 1;
  if (pips == 1) {
    printf("You roll a 1 and lose %d.\n", stake);
    return 0;
  }
  printf("You roll a %d. At stake: %d.\n", pips, stake + pips);
  return stake + pips;
}

int main() {
  int need, have = 0, stake = 0;
  char ch;
  do { printf("Goal (1 to 100)? "); scanf("%d", &need); } while (need < 1 || need > 100);
  while (1) {
    printf("Roll, hold or quit (r/h/q)? ");
    scanf(" %c", &ch);
    if (ch == 'r') stake = after_roll(stake);
    else if (ch == 'q') { printf("You stop at %d.\n", have); return 0; }
    else if (ch == 'h') {
      have += stake;
      stake = 0
      printf("Your score is %d.\n", have);
      if (have >= need) { printf("You win!\n"); return 0; }
    }
  }
}
