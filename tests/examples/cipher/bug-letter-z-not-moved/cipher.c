#include <stdio.h>
#include <stdlib.h>
#define SIZE 8192

char buffer[SIZE];

int main(int argc, char *argv[]) {
    if (argc != 2) {
        printf("Usage: ./cipher k\n");
        exit(1);
    }
    int k = atol(argv[1]) % 26;
    printf("Text: ");
    fgets(buffer, SIZE, stdin);
    printf("Cipher: ");
    for (int j = 0; buffer[j] && buffer[j] != '\n'; j++) {
        int low = buffer[j] - 'a', big = buffer[j] - 'A';
        if (low >= 0 && low < 25) printf("%c", 'a' + (low + k) % 26);
        else if (big >= 0 && big < 25) printf("%c", 'A' + (big + k) % 26);
        else printf("%c", buffer[j]);
    }
    printf("\n");
    return 0;
}
