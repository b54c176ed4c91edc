#include <stdio.h>

int main(void)
{
    int L = 0, W = 0, C = 0;
    int last = '\n';
    int cur = getchar();
    while (cur != EOF)
    {
        if ((last == ' ' || last == '\n') && cur != ' ' && cur != '\n')
            W++;
        if (cur == '\n')
            L++;
        C++;
        last = cur;
        cur = getchar();
    }
    printf("%d %d %d\n", L, W, C);
}
