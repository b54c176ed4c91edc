#include <stdio.h>
#define MAX_BYTES 1024

unsigned char all[MAX_BYTES];

int main(int argc, char *argv[])
{
    FILE *fp = fopen(argv[1], "rb");
    if (fp == 0) {
        perror("fopen");
        return 1;
    }
    int total = fread(all, 1, MAX_BYTES, fp);
    fclose(fp);
    for (int k = total - 1; k > 3; k--)
        all[k] = 255 - all[k];
    fp = fopen(argv[2], "wb");
    fwrite(all, 1, total, fp);
    fclose(fp);
    printf("Wrote %d bytes\n", total);
    return 0;
}
