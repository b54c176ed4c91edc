#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[])
{
    /* atol gives 0 when it is not a number */
    if (argc != 2 || atol(argv[1]) <= 0) {
        printf("Please give one valid key, e.g. ./cipher 4\n");
        return 1;
    }
    int move = atol(argv[1]) % 26;
    char one;
    int started = 0;
    printf("Line to hide:\n");
    while (scanf("%c", &one) == 1) {
        if (!started++) printf("Hidden line:\n");
        if (one >= 'A' && one <= 'Z') one = 'A' + (one - 'A' + move) % 26;
        else if (one >= 'a' && one <= 'z') one = 'a' + (one - 'a' + move) % 26;
        printf("%c", one);
        if (one == '\n') break;
    }
    return 0;
}
