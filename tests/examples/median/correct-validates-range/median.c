#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char line[200];
    int n1, n2, n3;
    while (1)
    {
        printf("Enter three numbers (e.g. 4 8 6): ");
        if (fgets(line, 200, stdin) == NULL) return 1;
        if (sscanf(line, "%d %d %d", &n1, &n2, &n3) == 3 && abs(n1) <= 100 && abs(n2) <= 100 && abs(n3) <= 100)
            break;
        printf("Those are not valid, try again.\n");
    }
    if ((n1 - n2) * (n1 - n3) <= 0) printf("The middle number is %d!\n", n1);
    else if ((n2 - n1) * (n2 - n3) <= 0) printf("The middle number is %d!\n", n2);
    else printf("The middle number is %d!\n", n3);
    return 0;
}
