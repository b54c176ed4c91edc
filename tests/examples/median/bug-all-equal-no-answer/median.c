#include <stdio.h>

int main(void)
{
   int one, two, three;
   printf("Enter three numbers: ");
   scanf("%d %d %d", &one, &two, &three);
   if (one < two) {
      if (two <= three) printf("The median is %d\n", two);
      else printf("The median is %d\n", one > three ? one : three);
   } else if (one > two) {
      if (two >= three) printf("The median is %d\n", two);
      else printf("The median is %d\n", one < three ? one : three);
   } else if (one != three) {
      printf("The median is %d\n", one);
   }
   return 0;
}
