#include <stdio.h>
#define SEP(c) ((c) == ' ' || (c) == '\t' || (c) == '\n')

int main(void)
{
   long rows = 0, tokens = 0, bytes = 0;
   int k = getchar();
   while (k != EOF) {
      while (SEP(k)) {
         if (k == '\n') rows++;
         bytes++;
         k = getchar();
      }
      if (k != EOF) tokens++;
      while (k != EOF && !SEP(k)) {
         bytes++;
         k = getchar();
      }
   }
   printf("%ld %ld %ld\n", rows, tokens, bytes);
   return 0;
}
