/* Draws a right-aligned pyramid. This is the model solution. */

#include <stdio.h>

int main(void)
{
    char line[100], rest;
    int height;

    do {
        printf("Height: ");
        if (!fgets(line, sizeof line, stdin)) {
            return 1;
        }
    } while (sscanf(line, "%d %c", &height, &rest) != 1 || height < 1 || height > 8);
    for (int row = 1; row <= height; row++) {
        for (int column = 1; column <= height; column++) {
            putchar(column > height - row ? '#' : ' ');
        }
        putchar('\n');
    }
    return 0;
}
