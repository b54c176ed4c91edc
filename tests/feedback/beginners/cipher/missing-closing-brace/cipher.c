#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

int main(int argc, char *argv[]) {
    char msg[256];
    if (argc != 2) {
        printf("Usage: ./cipher key\n");
        return 1;
    }
    int k = atoi(argv[1]);
    printf("Text: ");
    fgets(msg, 256, stdin);
    for (int j = 0; msg[j] != 0; j++) {
        if (islower(msg[j])) {
            msg[j] = (msg[j] - 97 + k) % 26 + 97;
        } else if (isupper(msg[j])) {
            msg[j] = (msg[j] - 65 + k) % 26 + 65;
        }
    printf("Cipher: %s", msg);
    return 0;
}
