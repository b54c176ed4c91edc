#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

void run(int key) {
    char line[3000] = "";
    printf("Say something: ");
    fgets(line, 3000, stdin);
    printf("In code: ");
    for (int n = 0; line[n] != 0; n++) {
        int start = islower(line[n]) ? 'a' : isupper(line[n]) ? 'A' : 0;
        putchar(start ? start + (line[n] - start + key) % 26 : line[n]);
    }
}

int main(int argc, char *argv[]) {
    if (argc == 2)
        run(atol(argv[1]) % 26);
    else
        printf("Usage: ./cipher key\n");
    return 0;
}
