#include <stdio.h>

int main(int argc, char *argv[])
{
    FILE *fin, *fout;
    unsigned char start[4];
    int grey;

    if (argc < 3 || !(fin = fopen(argv[1], "rb"))) {
        fprintf(stderr, "Could not read the input picture\n");
        return 1;
    }
    fout = fopen(argv[2], "wb");
    fwrite(start, 1, fread(start, 1, 4, fin), fout);
    // EOF is negative
    while ((grey = fgetc(fin)) > 0)
        fputc(255 - grey, fout);
    fclose(fin);
    fclose(fout);
    puts("Image inverted.");
    return 0;
}
