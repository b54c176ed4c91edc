#include <stdio.h>
#include <stdlib.h>

static int compare(const void *l, const void *r) {
    return *(const int *)l - *(const int *)r;
}

int main(void) {
    int nums[3];
    puts("Welcome to Median Finder!");
    puts("-------------------------");
    printf("Your numbers: ");
    if (scanf("%d %d %d", nums, nums + 1, nums + 2) != 3) return 1;
    qsort(nums, 3, sizeof(int), compare);
    printf("\nMiddle value = %d\n\n", nums[1]);
    puts("Have a nice day!");
    return 0;
}
