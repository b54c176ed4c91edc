#include <stdio.h>

int main(void)
{
  int num, i, j;
  char entry[120], tail[4];
  for (;;)
  {
    printf("Height: ");
    if (fgets(entry, 120, stdin) == 0) return 1;
    if (sscanf(entry, "%d%3s", &num, tail) != 1) continue;
    if (num >= 1 && num <= 8) break;
  }
  for (i = 1; i < num; i++)
  {
    for (j = i; j < num; j++) printf(" ");
    for (j = 1; j <= i; j++) printf("#");
    printf("\n");
  }
  return 0;
}
