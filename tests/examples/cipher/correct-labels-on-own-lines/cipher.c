#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char LOWER[] = "abcdefghijklmnopqrstuvwxyz";
const char UPPER[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

int main(int argc, char *argv[])
{
    if (argc == 2)
    {
        long long key = atoll(argv[1]) % 26;
        printf("Enter the text to encode:\n");
        int letter = getchar();
        printf("\nThe encoded text is:\n");
        while (letter > 0 && letter != '\n')
        {
            const char *lo = strchr(LOWER, letter);
            const char *up = strchr(UPPER, letter);
            if (lo) printf("%c", LOWER[(lo - LOWER + key) % 26]);
            else if (up) printf("%c", UPPER[(up - UPPER + key) % 26]);
            else printf("%c", letter);
            letter = getchar();
        }
        printf("\n");
        return 0;
    }
    printf("USAGE: cipher NUMBER\n");
    return 1;
}
