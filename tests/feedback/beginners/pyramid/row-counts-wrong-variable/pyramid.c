#include <stdio.h>

int main(void)
{
    int height;
    do
    {
        printf("Height: ");
        scanf("%d", &height);
    }
    while (height < 1 || height > 8);

    for (long row = 1; row <= height; row++)
    {
        for (int gap = 0; gap < height - row; gap++)
            printf(" ");
        for (int col = 0; col < row; row++)
            printf("#");
        printf("\n");
    }
}
