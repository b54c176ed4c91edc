#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char typed[100];
    int h;
    do
    {
        printf("Height: ");
        if (!fgets(typed, sizeof(typed), stdin))
        {
            return 1;
        }
        h = atoi(typed); // gives 0 for words so they get rejected
    }
    while (!(h >= 1 && h <= 8));
    const char *pattern = "        ########";
    for (int i = 1; i <= h; i++)
    {
        printf("%.*s\n", h, pattern + 8 - h + i);
    }
}
