#include <stdio.h>
#include <stdlib.h>

int main() {
  int target, bank = 0, pot = 0, d;
  char c;
  do {
    printf("Goal (1 to 100)? ");
    scanf("%d", &target);
  } while (target >= 1 || target <= 100);
  while (bank < target) {
    printf("Roll, hold or quit (r/h/q)? ");
    scanf(" %c", &c);
    switch (c) {
    case 'q':
      printf("You stop at %d.\n", bank);
      exit(0);
    case 'h':
      bank = bank + pot;
      pot = 0;
      printf("Your score is %d.\n", bank);
      break;
    case 'r':
      d = rand() % 6 + 1;
      if (d > 1) printf("You roll a %d. At stake: %d.\n", d, pot += d);
      else { printf("You roll a 1 and lose %d.\n", pot); pot = 0; }
    }
  }
  puts("You win!");
}
