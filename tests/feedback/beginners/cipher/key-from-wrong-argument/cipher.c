#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc < 2 || argc > 2) {
    puts("usage: cipher KEY");
    exit(1);
  }
  int shift = atoi(argv[2]);
  int c;
  printf("Text: ");
  c = getchar();
  printf("Cipher: ");
  for (; c != '\n' && c != EOF; c = getchar()) {
    if (c >= 'a' && c <= 'z') c = (c - 'a' + shift) % 26 + 'a';
    else if (c >= 'A' && c <= 'Z') c = (c - 'A' + shift) % 26 + 'A';
    putchar(c);
  }
  putchar('\n');
}
