#include <stdio.h>

int main(void) {
    int v[3], swapped = 1;
    printf("Enter three numbers: ");
    scanf("%d %d %d", &v[0], &v[1], &v[2]);
    while (swapped) {
        swapped = 0;
        for (int i = 0; i < 2; i++) {
            if (v[i] >= v[i + 1]) {
                int t = v[i];
                v[i] = v[i + 1];
                v[i + 1] = t;
                swapped = 1;
            }
        }
    }
    printf("The median is %d\n", v[1]);
    return 0;
}
