#include <stdio.h>
#include <stdlib.h>

struct picture {
    unsigned char head[4];
    unsigned char *pixels;
    size_t count;
};

int main(int argc, char **argv)
{
    struct picture pic = {{0}, NULL, 0};
    size_t room = 0;
    FILE *file;
    int b;

    if (argc != 3 || (file = fopen(argv[1], "rb")) == NULL) {
        fputs("The picture could not be loaded.\n", stderr);
        return EXIT_FAILURE;
    }
    fread(pic.head, 1, 4, file);
    while ((b = fgetc(file)) != EOF) {
        if (pic.count == room) {
            room = room * 2 + 64;
            pic.pixels = realloc(pic.pixels, room);
        }
        pic.pixels[pic.count++] = b;
    }
    fclose(file);
    if ((file = fopen(argv[2], "wb")) == NULL) return EXIT_FAILURE;
    fwrite(pic.head, 1, 4, file);
    for (size_t i = 0; i < pic.count; i++) fputc(255 - pic.pixels[i], file);
    fclose(file);
    free(pic.pixels);
    return EXIT_SUCCESS;
}
