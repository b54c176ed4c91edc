#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[])
{
    if (argc != 2) {
        printf("Usage: ./cipher key\n");
        return 1;
    }
    int key = atoi(argv[1]) % 26;
    char text[1000] = "";
    printf("Text: ");
    fgets(text, sizeof text, stdin);
    int i = 0;
    while (text[i] != '\0' && text[i] != '\n') {
        if (!isalpha(text[i]))
            continue;
        char base = isupper(text[i]) ? 'A' : 'a';
        text[i] = base + (text[i] - base + key) % 26;
        i++;
    }
    printf("Cipher: %s", text);
    return 0;
}
