/* Moves each letter of a line along the alphabet. This is the model solution. */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[])
{
    if (argc != 2) {
        printf("Usage: %s KEY\n", argv[0]);
        return 1;
    }
    int key = atoi(argv[1]) % 26;

    printf("Text: ");
    int letter = getchar();
    printf("Cipher: ");
    for (; letter != '\n' && letter != EOF; letter = getchar()) {
        int first = isupper(letter) ? 'A' : 'a';

        putchar(isalpha(letter) ? first + (letter - first + key) % 26 : letter);
    }
    putchar('\n');
    return 0;
}
