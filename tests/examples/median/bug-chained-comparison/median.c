#include <stdio.h>

int between(int low, int x, int high)
{
    return low <= x <= high || high <= x <= low;
}

int main(void)
{
    int u, v, w;
    puts("Three integers, please:");
    scanf("%d %d %d", &u, &v, &w);
    int answer = w;
    if (between(v, u, w)) answer = u;
    else if (between(u, v, w)) answer = v;
    printf("%d is the median\n", answer);
}
