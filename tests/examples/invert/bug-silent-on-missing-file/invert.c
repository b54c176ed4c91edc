#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
    if (argc != 3) exit(1);
    FILE *one = fopen(argv[1], "rb");
    if (one == NULL) exit(1);
    FILE *two = fopen(argv[2], "wb");
    if (two == NULL) exit(1);
    int value;
    while ((value = fgetc(one)) != EOF) {
        if (ftell(one) <= 4) {
            fputc(value, two);
        } else {
            fputc(abs(value - 255), two);
        }
    }
    fclose(one);
    fclose(two);
    exit(0);
}
