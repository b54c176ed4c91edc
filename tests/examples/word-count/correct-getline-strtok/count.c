#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char *line = NULL;
    size_t cap = 0;
    long len, numLines = 0, numWords = 0, numChars = 0;
    while ((len = getline(&line, &cap, stdin)) > 0) {
        numChars += len;
        if (line[len - 1] == '\n') numLines++;
        for (char *t = strtok(line, " \t\n"); t; t = strtok(NULL, " \t\n"))
            numWords++;
    }
    free(line);
    printf("%ld %ld %ld\n", numLines, numWords, numChars);
    return 0;
}
