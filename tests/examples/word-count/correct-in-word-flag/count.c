#include <stdio.h>
#include <stdbool.h>

int main(void)
{
    int lines = 0, words = 0, chars = 0, c;
    bool inWord = false;
    while ((c = getchar()) != EOF)
    {
        chars++;
        if (c == '\n') lines++;
        if (c == ' ' || c == '\t' || c == '\n')
            inWord = false;
        else if (!inWord)
        {
            inWord = true;
            words++;
        }
    }
    printf("%d %d %d\n", lines, words, chars);
    return 0;
}
