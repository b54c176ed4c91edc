#include <stdio.h>

int ask(void) {
    char l[80], x;
    int v;
    printf("Height: ");
    if (fgets(l, 80, stdin) && sscanf(l, "%d %c", &v, &x) == 1) return v;
    return 0;
}

int main(void) {
    int height = ask();
    if (height < 1 || height > 8) {
        height = ask();
    }
    int i = 0;
    while (i < height) {
        int j = 0;
        while (j < height) {
            if (j < height - i - 1) printf(" "); else printf("#");
            j++;
        }
        printf("\n");
        i++;
    }
    return 0;
}
