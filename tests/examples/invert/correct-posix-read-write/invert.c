#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char *argv[])
{
    if (argc != 3) {
        fprintf(stderr, "invert IN OUT\n");
        return 64;
    }
    int from = open(argv[1], O_RDONLY);
    if (from == -1) {
        fprintf(stderr, "invert: unable to read '%s'\n", argv[1]);
        return 1;
    }
    int to = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0644);
    if (to == -1) return 2;
    unsigned char buf[4096];
    long seen = 0, n;
    while ((n = read(from, buf, sizeof buf)) > 0) {
        for (long k = 0; k < n; k++, seen++)
            if (seen >= 4) buf[k] = 0xFF - buf[k];
        if (write(to, buf, n) != n) return 2;
    }
    close(from);
    close(to);
    return 0;
}
