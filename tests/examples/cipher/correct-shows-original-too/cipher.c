#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

int main(int argc, char* argv[]) {
    if (argc - 1 != 1) {
        puts("How to use: cipher [key]");
        return EXIT_FAILURE;
    }
    const int offset = strtoll(argv[1], NULL, 10) % 26;
    char* sentence = NULL;
    size_t space = 0;
    printf("Sentence: ");
    int length = getline(&sentence, &space, stdin);
    if (length > 0 && sentence[length - 1] == '\n') length--;
    printf("Before: ");
    for (int i = 0; i < length; ++i) putchar(sentence[i]);
    printf("\nAfter:  ");
    for (int i = 0; i < length; ++i) {
        int old = (unsigned char) sentence[i];
        if (!isalpha(old)) { putchar(old); continue; }
        int moved = (toupper(old) - 'A' + offset) % 26 + 'A';
        putchar(islower(old) ? tolower(moved) : moved);
    }
    printf("\n");
    free(sentence);
    return EXIT_SUCCESS;
}
