#include <stdio.h>
#include <string.h>

int main()
{
    char ans[50] = "";
    while (strlen(ans) != 1 || ans[0] < '1' || ans[0] > '8')
    {
        printf("How high? ");
        if (scanf("%49s", ans) < 1) return 1;
    }
    int high = ans[0] - 48;
    for (int line = 0; line < high; line++)
    {
        for (int sp = 0; sp < high - line; sp++)
            printf(" ");
        for (int ha = 0; ha < line + 1; ha++)
            printf("#");
        printf("\n");
    }
    return 0;
}
