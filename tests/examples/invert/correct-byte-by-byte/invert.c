#include <stdio.h>

int main(int argc, char *argv[])
{
    if (argc != 3)
    {
        printf("Usage: ./invert IN OUT\n");
        return 1;
    }
    FILE *in = fopen(argv[1], "rb");
    if (in == NULL)
    {
        printf("Could not open %s.\n", argv[1]);
        return 1;
    }
    FILE *out = fopen(argv[2], "wb");
    if (out == NULL)
    {
        fclose(in);
        return 1;
    }
    for (int i = 0; i < 4; i++)
        fputc(fgetc(in), out);
    int p;
    while ((p = fgetc(in)) != EOF)
        fputc(255 - p, out);
    fclose(in);
    fclose(out);
    return 0;
}
