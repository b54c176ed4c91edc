#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int cmp(const void *a, const void *b) { return strcmp(a, b); }

int main(void) {
    char entries[3][16];
    printf("Values: ");
    scanf("%15s %15s %15s", entries[0], entries[1], entries[2]);
    qsort(entries, 3, 16, cmp);
    printf("Result: %s\n", entries[1]);
    return 0;
}
