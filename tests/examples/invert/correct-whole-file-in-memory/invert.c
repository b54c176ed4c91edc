#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
    if (argc != 3) { puts("I need two file names"); return 1; }
    FILE *f = fopen(argv[1], "rb");
    if (f == NULL) { puts("No such picture!"); return 1; }
    fseek(f, 0, SEEK_END);
    long size = ftell(f);
    rewind(f);
    unsigned char *data = malloc(size + 1);
    size = fread(data, 1, size, f);
    fclose(f);

    for (long i = 4; i < size; i++) data[i] = 255 - data[i];

    f = fopen(argv[2], "wb");
    if (f == NULL) { puts("Can't save"); free(data); return 1; }
    fwrite(data, 1, size, f);
    fclose(f);
    free(data);
    return 0;
}
