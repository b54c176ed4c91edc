#include <ctype.h>
#include <stdio.h>

int result[3];

void count(FILE *f) {
    int before = 0, c;
    while ((c = getc(f)) != EOF) {
        if (c == '\n') result[0]++;
        if (isalnum(c) && !isalnum(before)) result[1]++;
        result[2]++;
        before = c;
    }
}

int main(void) {
    count(stdin);
    printf("%d %d %d\n", result[0], result[1], result[2]);
    return 0;
}
