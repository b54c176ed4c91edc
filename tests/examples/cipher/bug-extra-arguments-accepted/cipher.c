#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "Missing key. Usage: %s key\n", *argv);
        return 1;
    }
    long r = strtol(argv[1], NULL, 10) % 26;
    printf("Text: ");
    int g = getc(stdin);
    printf("Cipher: ");
    while (g != -1 && g != 10) {
        int small = g | 32;
        if (small >= 'a' && small <= 'z') g += small + r > 'z' ? r - 26 : r;
        putc(g, stdout);
        g = getc(stdin);
    }
    putc(10, stdout);
    return 0;
}
