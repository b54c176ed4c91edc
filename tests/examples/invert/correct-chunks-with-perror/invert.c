#include <stdio.h>
#include <stdint.h>

int main(int argc, char **argv) {
  uint8_t block[512];
  size_t got;
  if (argc < 3) return 2;
  FILE *src = fopen(argv[1], "rb");
  if (!src) { perror(argv[1]); return 1; }
  FILE *dst = fopen(argv[2], "wb");
  if (!dst) { perror(argv[2]); return 1; }
  got = fread(block, 1, 4, src);
  fwrite(block, 1, got, dst);
  while ((got = fread(block, 1, sizeof block, src)) > 0) {
    for (size_t i = 0; i < got; i++) block[i] = ~block[i];
    fwrite(block, 1, got, dst);
  }
  fclose(src);
  fclose(dst);
}
