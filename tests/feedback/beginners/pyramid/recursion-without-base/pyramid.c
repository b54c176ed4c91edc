#include <stdio.h>

void draw(int row, int width) {
    draw(row - 1, width);
    for (int x = 0; x < width; x++) {
        putchar(x < width - row ? ' ' : '#');
    }
    putchar('\n');
}

int main(void) {
    int tall = 0;
    while (tall < 1 || tall > 8) {
        printf("Height: ");
        scanf("%d", &tall);
    }
    draw(tall, tall);
    return 0;
}
