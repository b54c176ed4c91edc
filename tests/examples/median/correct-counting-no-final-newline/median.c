#include <stdio.h>

int main()
{
   int seen[201] = {0}, value, sofar = 0;
   printf("Please enter 3 values, separated by spaces:\n> ");
   for (int k = 1; k <= 3; k++) {
      scanf("%d", &value);
      seen[value + 100]++;
   }
   for (value = -100; value <= 100; value++) {
      sofar += seen[value + 100];
      if (sofar >= 2) break;
   }
   printf("median=%d", value);
   return 0;
}
