#include <ctype.h>
#include <stdio.h>
int main(void) {
  long newlines = 0, finished = 0, total = 0, word_length = 0;
  for (int in = getchar(); in != EOF; in = getchar()) {
    total++;
    if (!isspace(in)) { word_length++; continue; }
    if (word_length > 0) finished++;
    word_length = 0;
    if (in == '\n') newlines++;
  }
  printf("%ld %ld %ld\n", newlines, finished, total);
  return 0;
}
