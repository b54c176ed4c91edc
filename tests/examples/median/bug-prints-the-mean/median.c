#include <stdio.h>

int main()
{
    int total = 0, number;
    printf("Type three numbers: ");
    for (int i = 0; i < 3; i++)
    {
        scanf("%d", &number);
        total = total + number;
    }
    printf("Median: %.0f\n", total / 3.0);
    return 0;
}
