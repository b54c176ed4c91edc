#include <stdio.h>
#include <stdlib.h>
#define MAX 8

int main()
{
   char grid[MAX][MAX];
   char in[80], *rest;
   long h;
   int x, y;

ask:
   printf("Give me a height between 1 and %d: ", MAX);
   if (scanf("%79s", in) == EOF) return 1;
   h = strtol(in, &rest, 10);
   if (*rest) { printf("Whole numbers only!\n"); goto ask; }
   if (h < 1) { printf("Too small!\n"); goto ask; }
   if (h > MAX) { printf("Too big!\n"); goto ask; }

   for (y = 0; y < h; y++)
      for (x = 0; x < h; x++)
         grid[y][h - 1 - x] = x <= y ? '#' : ' ';

   printf("Here is your pyramid of height %ld:\n", h);
   for (y = 0; y < h; y++) {
      for (x = 0; x < h; x++) printf("%c", grid[y][x]);
      printf("\n");
   }
   return 0;
}
