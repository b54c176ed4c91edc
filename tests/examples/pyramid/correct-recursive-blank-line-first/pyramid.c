#include <stdio.h>

void draw(int bricks, int indent) {
    if (bricks == 0) {
        return;
    }
    draw(bricks - 1, indent + 1);
    for (int k = 0; k < indent + bricks; k++) {
        printf("%c", k < indent ? ' ' : '#');
    }
    printf("\n");
}

int main(void) {
    char text[100];
    int levels, used;
    printf("Number of levels: ");
    while (fgets(text, 100, stdin)) {
        if (sscanf(text, "%d %n", &levels, &used) == 1 && text[used] == '\0' && levels > 0 && levels < 9) {
            printf("\n");
            draw(levels, 0);
            return 0;
        }
        printf("Number of levels: ");
    }
    return 1;
}
