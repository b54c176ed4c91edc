#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int askHeight(void) {
    char word[100];
    printf("Enter the height: ");
    while (scanf("%99s", word) == 1) {
        if (strlen(word) == 1 && word[0] >= '1' && word[0] <= '8')
            return word[0] - '0';
        printf("Sorry, that is not a whole number from 1 to 8.\n");
        printf("Enter the height: ");
    }
    exit(1);
}

int main(void) {
    int h = askHeight();
    int spaces = h - 1, blocks = 1;
    while (blocks <= h) {
        for (int a = spaces; a > 0; a--) printf(" ");
        for (int b = blocks; b > 0; b--) printf("#");
        printf("\n");
        spaces--;
        blocks++;
    }
    return 0;
}
