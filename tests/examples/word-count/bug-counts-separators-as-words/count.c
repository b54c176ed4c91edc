#include <stdio.h>
int main() {
    int c, lines = 0, words = 0, letters = 0;
    while ((c = getchar()) != EOF) {
        letters++;
        if (c == '\n') lines++;
        if (c == ' ' || c == '\n' || c == '\t') words++;
    }
    printf("%d %d %d\n", lines, words, letters);
    return 0;
}
