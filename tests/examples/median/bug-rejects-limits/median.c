#include <stdio.h>
int ok(int n) { return n > -100 && n < 100; }
int main() {
    int d, e, f;
    printf("Enter three numbers: ");
    scanf("%d %d %d", &d, &e, &f);
    if (!ok(d) || !ok(e) || !ok(f)) {
        printf("Numbers must be from -100 to 100\n");
        return 0;
    }
    int low = d < e ? d : e;
    int high = d < e ? e : d;
    if (f < low) f = low;
    if (f > high) f = high;
    printf("The median is %d\n", f);
    return 0;
}
