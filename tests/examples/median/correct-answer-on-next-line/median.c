#include <stdio.h>

int middle(int i, int j, int k) {
    if (i > j) return middle(j, i, k);
    if (j > k) return middle(i, k, j);
    return j;
}

int main(void) {
    int i, j, k;
    printf("Which three numbers should I compare?\n");
    scanf(" %d %d %d", &i, &j, &k);
    printf("The median of your 3 numbers is:\n");
    printf("\t%d\n", middle(i, j, k));
    return 0;
}
