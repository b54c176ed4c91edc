#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char turn(char ch, long by)
{
    if ('A' <= ch && ch <= 'Z') return 'A' + (ch - 'A' + by) % 26;
    if ('a' <= ch && ch <= 'z') return 'a' + (ch - 'a' + by) % 26;
    return ch;
}

int main(int argc, char *argv[])
{
    char line[512] = {0};
    if (argc != 2)
    {
        fprintf(stderr, "Usage: %s key\n", argv[0]);
        return 1;
    }
    printf("Text: ");
    fgets(line, 512, stdin);
    char *secret = malloc(strlen(line));
    strcpy(secret, line);
    for (int p = 0; line[p]; p++)
        secret[p] = turn(line[p], atol(argv[1]));
    printf("Cipher: %s", secret);
    free(secret);
    return 0;
}
