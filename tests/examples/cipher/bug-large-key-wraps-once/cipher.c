#include <stdio.h>
#include <stdlib.h>

int shift(int c, int k, int last)
{
    c = c + k;
    if (c > last)
        c = c - 26;
    return c;
}

int main(int argc, char **argv)
{
    if (argc != 2)
    {
        puts("usage: cipher shift");
        return 1;
    }
    int k = atoi(argv[1]);
    printf("Plain: ");
    int c = getchar();
    printf("Coded: ");
    for (; c != '\n' && c != EOF; c = getchar())
    {
        if (c >= 'a' && c <= 'z') putchar(shift(c, k, 'z'));
        else if (c >= 'A' && c <= 'Z') putchar(shift(c, k, 'Z'));
        else putchar(c);
    }
    puts("");
}
