#include <stdio.h>

int convert(FILE *i, FILE *o) {
    int b;
    for (long at = 0; (b = fgetc(i)) != EOF; at++)
        fputc(at >= 4 ? 255 - b : b, o);
    fclose(i);
    return fclose(o);
}

int main(int argc, char *argv[]) {
    FILE *image = fopen(argv[1], "rb");
    if (!image) {
        printf("I couldn't find that image.\n");
        return -1;
    }
    return convert(image, fopen(argv[2], "wb"));
}
