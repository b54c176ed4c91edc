#include <stdio.h>

int min(int p, int q) { return p < q ? p : q; }
int max(int p, int q) { return p > q ? p : q; }

int main(void) {
    int x, y, z;
    printf("Numbers? ");
    scanf("%d%d%d", &x, &y, &z);
    printf("The median of %d, %d and %d is %d.\n", x, y, z, max(min(x, y), min(max(x, y), z)));
    return 0;
}
