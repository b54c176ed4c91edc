#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    char s[512];
    for (;;) {
        fputs("height> ", stdout);
        fflush(stdout);
        if (!fgets(s, sizeof s, stdin))
            return EXIT_FAILURE;
        s[strcspn(s, "\r\n")] = 0;
        if (strspn(s, "0123456789 ") != strlen(s))
            continue;
        long h = strtol(s, NULL, 10);
        if (h < 1 || h > 8)
            continue;
        // the width pads on the left for me
        for (int i = 1; i <= h; i++)
            printf("%*.*s\n", (int)h, i, "########");
        return EXIT_SUCCESS;
    }
}
