#include <stdio.h>

int main(int argc, char **argv)
{
    FILE *source = fopen(argv[1], "rb");
    if (source == NULL)
    {
        fprintf(stderr, "Trouble opening %s\n", argv[1]);
        return 1;
    }
    FILE *target = fopen(argv[2], "wb");
    char top[4];
    fread(top, 1, 4, source);
    fwrite(top, 1, 4, target);
    signed char c;
    while ((c = fgetc(source)) != EOF)
    {
        fputc(255 - c, target);
    }
    fclose(source);
    fclose(target);
}
