#include <stdio.h>
int main(int argc, char *argv[]) {
    if (argc != 3) return 1;
    FILE *in = fopen(argv[1], "rb");
    if (!in) { printf("Cannot open file\n"); return 1; }
    FILE *out = fopen(argv[2], "wb");
    unsigned char p;
    while (fread(&p, 1, 1, in) == 1) {
        p = 255 - p;
        fwrite(&p, 1, 1, out);
    }
    fclose(in); fclose(out);
    return 0;
}
