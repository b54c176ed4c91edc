#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

int main(void)
{
    char line[256];
    char *end;
    long height;
    do
    {
        printf("Height: ");
        if (fgets(line, sizeof line, stdin) == NULL)
            return 1;
        height = strtol(line, &end, 10);
        while (isspace((unsigned char) *end))
            end++;
    }
    while (*end != '\0' || height < 1 || height > 8);

    for (int i = 1; i <= height; i++)
    {
        for (int j = 0; j < height - i; j++)
            printf(" ");
        for (int j = 0; j < i; j++)
            printf("#");
        printf("\n");
    }
}
