/* Inverts the pixels of a picture. This is the model solution. */

#include <stdio.h>

#define HEADER_BYTES 4

int main(int argc, char *argv[])
{
    if (argc != 3) {
        puts("Usage: invert IN OUT");
        return 1;
    }
    FILE *in = fopen(argv[1], "rb");
    FILE *out = in ? fopen(argv[2], "wb") : NULL;

    if (!out) {
        printf("Cannot open %s.\n", argv[in ? 2 : 1]);
        return 1;
    }
    int byte;

    for (long at = 0; (byte = fgetc(in)) != EOF; at++) {
        fputc(at < HEADER_BYTES ? byte : 255 - byte, out);
    }
    fclose(in);
    return fclose(out) != 0;
}
