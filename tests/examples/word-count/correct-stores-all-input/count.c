#include <stdio.h>
#include <stdlib.h>

int blank(char c)
{
    return c == '\n' || c == '\t' || c == ' ';
}

int main(void)
{
    int size = 0, capacity = 32, next;
    char *text = malloc(capacity);
    while ((next = getchar()) != EOF)
    {
        if (size == capacity)
        {
            capacity *= 2;
            text = realloc(text, capacity);
        }
        text[size++] = next;
    }
    int lines = 0;
    for (int i = 0; i < size; i++)
        if (text[i] == '\n') lines++;
    int words = 0;
    for (int i = 0; i < size; i++)
        if (!blank(text[i]) && (i + 1 == size || blank(text[i + 1]))) words++;
    printf("%i %i %i\n", lines, words, size);
    free(text);
}
