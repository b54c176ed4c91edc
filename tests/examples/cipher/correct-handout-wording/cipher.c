#include <ctype.h>
#include <stdio.h>

int main(int argc, char *argv[])
{
    if (argc != 2)
    {
        printf("Usage: ./cipher key\n");
        return 1;
    }
    int key = 0;
    for (int i = 0; argv[1][i] != '\0'; i++)
        key = (key * 10 + argv[1][i] - '0') % 26;

    printf("Text: ");
    int c = getchar();
    printf("Cipher: ");
    while (c != '\n' && c != EOF)
    {
        if (isupper(c))
            c = 'A' + (c - 'A' + key) % 26;
        else if (islower(c))
            c = 'a' + (c - 'a' + key) % 26;
        putchar(c);
        c = getchar();
    }
    printf("\n");
    return 0;
}
