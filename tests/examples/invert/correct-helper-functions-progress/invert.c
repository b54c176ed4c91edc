#include <stdio.h>
#include <stdlib.h>

FILE *openOrQuit(const char *name, const char *mode) {
    FILE *fp = fopen(name, mode);
    if (fp == NULL) {
        printf("Sorry, something is wrong with %s.\nCheck the name and try again.\n", name);
        exit(1);
    }
    return fp;
}

void copyHeader(FILE *a, FILE *b) {
    char h[4];
    fwrite(h, 1, fread(h, 1, 4, a), b);
}

void flipPixels(FILE *a, FILE *b) {
    for (int v = fgetc(a); !feof(a); v = fgetc(a))
        fputc(255 - v, b);
}

int main(int argc, char *argv[]) {
    printf("Picture Inverter v1.0\n");
    if (argc != 3) return 1;
    FILE *a = openOrQuit(argv[1], "rb");
    FILE *b = openOrQuit(argv[2], "wb");
    printf("Copying header...\n");
    copyHeader(a, b);
    printf("Inverting...\n");
    flipPixels(a, b);
    fclose(a);
    fclose(b);
    printf("All done!\n");
    return 0;
}
