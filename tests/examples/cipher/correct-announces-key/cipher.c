#include <stdio.h>
#include <string.h>

int main(int count, char *args[])
{
   char chunk[256];
   unsigned long long key = 0;
   int first = 1;

   if (count != 2) {
      printf("Usage: %s key\n  key: a whole number, 0 or more\n", args[0]);
      return 1;
   }
   sscanf(args[1], "%llu", &key);
   printf("Using key %llu.\n", key);
   key %= 26;
   printf("Text: ");
   while (fgets(chunk, sizeof chunk, stdin)) {
      if (first) printf("Cipher: ");
      first = 0;
      for (size_t i = 0; i < strlen(chunk); i++) {
         char c = chunk[i];
         if ('a' <= c && c <= 'z') chunk[i] = 'a' + (c - 'a' + key) % 26;
         if ('A' <= c && c <= 'Z') chunk[i] = 'A' + (c - 'A' + key) % 26;
      }
      printf("%s", chunk);
      if (strchr(chunk, '\n')) break;
   }
   return 0;
}
