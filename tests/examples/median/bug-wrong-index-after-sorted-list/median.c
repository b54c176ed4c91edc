#include <stdio.h>

int main(void) {
    int s[3];
    printf("Numbers to sort: ");
    for (int i = 0; i < 3; i++) {
        int incoming, j = i;
        scanf("%d", &incoming);
        for (; j > 0 && s[j - 1] > incoming; j--) s[j] = s[j - 1];
        s[j] = incoming;
    }
    printf("Sorted: %d %d %d\n", s[0], s[1], s[2]);
    // the median is the 2nd one
    printf("Median: %d\n", s[2]);
    return 0;
}
