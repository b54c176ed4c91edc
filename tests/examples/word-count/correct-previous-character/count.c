#include <stdio.h>
int gap(int x) { return x == 32 || x == 9 || x == 10; }
int main() {
  long l = 0, w = 0, n = 0;
  for (int prev = ' ', now; (now = getchar()) != EOF; prev = now) {
    n += 1;
    l += now == '\n';
    w += gap(prev) && !gap(now);
  }
  printf("%ld %ld %ld\n", l, w, n);
}
