#include <stdio.h>
int main(void) {
    char s[100], c;
    int h;
    do {
        printf("Height: ");
        if (!fgets(s, 100, stdin)) return 1;
    } while (sscanf(s, "%d %c", &h, &c) != 1 || h < 1 || h > 8);
    for (int i = 0; i < h; i++) {
        for (int j = 0; j <= i; j++) printf("#");
        printf("\n");
    }
}
