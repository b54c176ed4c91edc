#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

int main(int argc, char *argv[])
{
    int secret = atol(argv[1]) % 26;
    char phrase[2048] = "", out[2048] = "";

    if (argc != 2)
    {
        printf("Usage: ./cipher key\n");
        return 1;
    }
    printf("Phrase: ");
    fgets(phrase, 2048, stdin);
    int i = 0;
    while (phrase[i])
    {
        out[i] = phrase[i];
        if (isupper(phrase[i])) out[i] = (phrase[i] - 'A' + secret) % 26 + 'A';
        if (islower(phrase[i])) out[i] = (phrase[i] - 'a' + secret) % 26 + 'a';
        i++;
    }
    printf("Scrambled: %s", out);
}
