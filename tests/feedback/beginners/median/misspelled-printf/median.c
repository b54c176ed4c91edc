#include <stdio.h>

int main()
{
    int a, b, c, mid;
    printf("Enter three numbers: ");
    scanf("%d%d%d", &a, &b, &c);
    if ((a >= b && a <= c) || (a <= b && a >= c))
        mid = a;
    else if ((b >= a && b <= c) || (b <= a && b >= c))
        mid = b;
    else
        mid = c;
    print("The median is %d\n", mid);
    return 0;
}
