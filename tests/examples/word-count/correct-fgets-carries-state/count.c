#include <stdio.h>

int main(void) {
    char piece[80];
    int line_count = 0, word_count = 0, char_count = 0;
    int new_word = 1; // stays out here since a word can be cut in two
    while (fgets(piece, 80, stdin) != NULL) {
        for (char *p = piece; *p != '\0'; p++, char_count++) {
            if (*p == '\n') line_count++;
            if (*p == '\n' || *p == ' ' || *p == '\t') {
                new_word = 1;
                continue;
            }
            word_count += new_word;
            new_word = 0;
        }
    }
    printf("%d %d %d\n", line_count, word_count, char_count);
    return 0;
}
