#include <stdio.h>

int main(void) {
    int left, middle, right;
    printf("Your three numbers: ");
    scanf("%d %d %d", &left, &middle, &right);
    printf("You entered %d, %d and %d.\n", left, middle, right);
    printf("The median is %d.\n", middle);
    return 0;
}
