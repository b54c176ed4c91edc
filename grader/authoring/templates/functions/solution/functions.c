/* This is the model solution. */

#include "functions.h"

int largest(const int numbers[], int count)
{
    int best = numbers[0];
    int i;

    for (i = 0; i < count; i++) {
        if (numbers[i] > best) {
            best = numbers[i];
        }
    }
    return best;
}

void shout(char *text)
{
    for (; *text != '\0'; text++) {
        if (*text >= 'a' && *text <= 'z') {
            *text += 'A' - 'a';
        }
    }
}
