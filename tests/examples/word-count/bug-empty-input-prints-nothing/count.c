#include <stdio.h>

int main(void)
{
  int got = getchar();
  if (got == EOF)
    return 0; /* nothing to count */

  unsigned long breaks = 0, starts = 0, all = 0;
  int open = 0;
  do
    {
      all++;
      breaks += (got == '\n');
      if (got == '\t' || got == '\n' || got == ' ') open = 0;
      else { starts += !open; open = 1; }
    }
  while ((got = getchar()) != EOF);
  printf("%lu %lu %lu\n", breaks, starts, all);
  return 0;
}
