#include <stdio.h>
#include <string.h>
int main(void) {
    char block[1000];
    size_t got, totals[3] = {0, 0, 0};
    int outside = 1;
    while ((got = fread(block, 1, sizeof block, stdin)) != 0) {
        totals[2] += got;
        for (size_t i = 0; i < got; i++) {
            int sep = memchr(" \t\n", block[i], 3) != NULL;
            if (block[i] == '\n') totals[0]++;
            if (outside && !sep) totals[1]++;
            outside = sep;
        }
    }
    for (int i = 0; i < 3; i++) printf("%zu%c", totals[i], i < 2 ? ' ' : '\n');
    return 0;
}
