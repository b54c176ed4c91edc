#include <stdio.h>
#include <stdbool.h>
#include <string.h>

bool valid(const char *s)
{
    return s[0] >= '1' && s[0] <= '8' && s[1] == '\0';
}

int main(void)
{
    char input[64];
    printf("Pyramid height: ");
    if (scanf("%63s", input) != 1) return 1;
    while (!valid(input))
    {
        printf("Try again: ");
        if (scanf("%63s", input) != 1) return 1;
    }
    int n = input[0] - '0';
    char row[9] = {0};
    memset(row, ' ', n);
    for (int pos = n - 1; pos >= 0; pos--)
    {
        row[pos] = '#';
        puts(row);
    }
    return 0;
}
