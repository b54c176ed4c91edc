#include <stdio.h>
int main() {
  char buf[200], extra;
  int n;
  while (1) {
    printf("How tall should it be (1-8)? ");
    if (!fgets(buf, 200, stdin)) return 0;
    if (sscanf(buf, "%d %c", &n, &extra) == 1 && n >= 1 && n <= 8) break;
  }
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++)
      putchar(c + r >= n - 1 ? '#' : ' ');
    putchar('\n');
  }
  return 0;
}
