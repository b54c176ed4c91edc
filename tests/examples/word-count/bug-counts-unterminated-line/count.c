#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int words_in(const char *s) {
    int n = 0;
    while (*(s += strspn(s, " \t\n"))) {
        n++;
        s += strcspn(s, " \t\n");
    }
    return n;
}

int main(void) {
    char *row = 0;
    size_t room = 0;
    int rows = 0, words = 0, length = 0;
    while (getline(&row, &room, stdin) != -1) {
        rows++;
        words += words_in(row);
        length += strlen(row);
    }
    printf("%d %d %d\n", rows, words, length);
    free(row);
}
