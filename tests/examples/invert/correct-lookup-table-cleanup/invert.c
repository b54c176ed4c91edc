#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { HEADER = 4 };

int main(int argc, char *argv[]) {
    int code = 1, header_left = HEADER, byte, opposite[256];
    FILE *r = NULL, *w = NULL;
    for (int i = 0; i < 256; i++) opposite[255 - i] = i;
    if (argc != 3) { puts("expected IN and OUT"); goto end; }
    r = fopen(argv[1], "rb");
    if (r) w = fopen(argv[2], "wb");
    if (!w) { printf("Failed (%s)\n", strerror(errno)); goto end; }
    while (EOF != (byte = getc(r))) {
        if (header_left) header_left--;
        else byte = opposite[byte];
        putc(byte, w);
    }
    code = 0;
end:
    if (r) fclose(r);
    if (w) fclose(w);
    return code;
}
