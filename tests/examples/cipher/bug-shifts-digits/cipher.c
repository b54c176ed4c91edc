#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

int spin(int c, int first, int many, long key) { return first + (c - first + key) % many; }

int main(int ac, char **av) {
  if (ac != 2) return puts("Usage: cipher key"), 1;
  long key = atol(av[1]);
  char t[4000] = "";
  printf("Text: ");
  fgets(t, sizeof t, stdin);
  for (char *q = t; *q; ++q) {
    if (islower(*q)) *q = spin(*q, 'a', 26, key);
    else if (isupper(*q)) *q = spin(*q, 'A', 26, key);
    else if (isdigit(*q)) *q = spin(*q, '0', 10, key);
  }
  printf("Cipher: %s", t);
}
