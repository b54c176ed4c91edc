#include <stdio.h>
const int COLOURS = 256;
int main(int argc, char** argv) {
    FILE* original = fopen(argv[1], "rb");
    if (original == NULL) {
        printf("%s does not open\n", argv[1]);
        return 1;
    }
    FILE* negative = fopen(argv[2], "wb");
    int left = 4;
    while (left--) putc(getc(original), negative);
    while (1) {
        int shade = getc(original);
        if (shade == EOF) break;
        putc(COLOURS - shade, negative);
    }
    fclose(original);
    fclose(negative);
    return 0;
}
