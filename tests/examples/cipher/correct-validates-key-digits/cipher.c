#include <ctype.h>
#include <stdio.h>

static int parse_key(const char *s)
{
    int k = 0;
    if (!*s) return -1;
    for (; *s; ++s) {
        if (!isdigit((unsigned char)*s)) return -1;
        k = (10 * k + (*s - '0')) % 26;
    }
    return k;
}

int main(int argc, char **argv)
{
    int k;
    if (argc != 2 || (k = parse_key(argv[1])) < 0) {
        fputs("error: expected one non-negative key, as in ./cipher 5\n", stderr);
        return 1;
    }
    fputs("Input > ", stdout);
    int c = fgetc(stdin);
    fputs("Output > ", stdout);
    for (; c != EOF && c != '\n'; c = fgetc(stdin))
        fputc(isalpha(c) ? (tolower(c) + k > 'z' ? c + k - 26 : c + k) : c, stdout);
    fputc('\n', stdout);
    return 0;
}
