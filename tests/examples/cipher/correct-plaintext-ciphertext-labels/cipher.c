#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>

char rotate(char c, int n) {
  if (c >= 'a' && c <= 'z') return (c - 'a' + n) % 26 + 'a';
  if (c >= 'A' && c <= 'Z') return (c - 'A' + n) % 26 + 'A';
  return c;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    printf("usage: %s KEY\n", argv[0]);
    return 1;
  }
  int n = strtoull(argv[1], NULL, 10) % 26;
  char *line = NULL;
  size_t cap = 0;
  printf("plaintext:  ");
  long len = getline(&line, &cap, stdin);
  printf("ciphertext: ");
  for (long i = 0; i < len && line[i] != '\n'; i++) putchar(rotate(line[i], n));
  putchar('\n');
  free(line);
}
