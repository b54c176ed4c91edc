#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
int main(int argc, char *argv[]) {
    if (argc != 2) { printf("Usage: ./cipher key\n"); return 1; }
    int key = atol(argv[1]) % 26;
    char text[5000] = "";
    printf("Text: ");
    fgets(text, 5000, stdin);
    for (int i = 0; text[i]; i++)
        if (isalpha(text[i])) text[i] += key;
    printf("Cipher: %s", text);
    return 0;
}
