#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

// reads a line of any size
char *readLine(void) {
    int room = 16, used = 0, next;
    char *s = malloc(room);
    while ((next = getchar()) != EOF && next != '\n') {
        if (used + 1 == room) s = realloc(s, room *= 2);
        s[used++] = next;
    }
    s[used] = '\0';
    return s;
}

int main(int argc, char *argv[]) {
    if (argc < 2 || argc > 2) {
        printf("Oops! I need exactly one key.\nUsage: ./cipher <key>\n");
        return 1;
    }
    int places = atoll(argv[1]) % 26;
    printf("=== Secret Message Maker ===\n");
    printf("Your message: ");
    char *msg = readLine();
    for (char *p = msg; *p; p++) {
        if (isalpha((unsigned char)*p)) {
            char base = isupper((unsigned char)*p) ? 'A' : 'a';
            *p = base + (*p - base + places) % 26;
        }
    }
    printf("Secret version: %s\n", msg);
    printf("Thanks for using my program!\n");
    free(msg);
    return 0;
}
