#include <stdio.h>
#define N 3

int main(void) {
    int list[N];
    printf("Input: ");
    for (int i = 0; i < N; i++) scanf("%d", &list[i]);
    // bubble sort
    for (int pass = 1; pass < N; pass++)
        for (int i = 0; i < N - pass; i++)
            if (list[i] > list[i + 1]) {
                int t = list[i];
                list[i] = list[i + 1];
                list[i + 1] = t;
            }
    printf("In order: %d %d %d\n", list[0], list[1], list[2]);
    printf("So the median is %d\n", list[N / 2]);
    return 0;
}
