#include <stdio.h>
int main() {
  int h, i;
  printf("Height: ");
  scanf("%d", &h);
  while (h > 8 || h <= 0) {
    int h;
    printf("Height: ");
    scanf("%d", &h);
  }
  for (i = 1; i <= h; i++)
    printf("%*.*s\n", h, i, "########");
  return 0;
}
