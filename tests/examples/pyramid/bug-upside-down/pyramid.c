#include <stdio.h>

void row(int gap, int width) {
    for (int i = 0; i < width; i++)
        putchar(i < gap ? ' ' : '#');
    puts("");
}

int main(void) {
    char str[32];
    do {
        puts("What height do you want?");
        if (scanf("%31s", str) != 1) return 1;
    } while (str[1] || str[0] < '1' || str[0] > '8');
    int total = str[0] - '0';
    for (int g = 0; g < total; g++)
        row(g, total);
    return 0;
}
