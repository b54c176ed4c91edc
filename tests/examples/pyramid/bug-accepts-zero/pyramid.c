#include <stdio.h>
#include <stdlib.h>

int get_height(void) {
  char b[64], *e;
  while (printf("Height: "), scanf("%63s", b) == 1) {
    long v = strtol(b, &e, 10);
    if (*e == 0 && v >= 0 && v <= 8) return v;
  }
  exit(1);
}

int main(void) {
  int n = get_height();
  for (int i = 1; i <= n; i++) {
    for (int k = n; k >= 1; k--) putchar(k > i ? ' ' : '#');
    putchar('\n');
  }
}
