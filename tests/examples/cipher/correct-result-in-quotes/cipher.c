#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void encrypt_text(char s[], int by) {
    for (int i = 0; s[i]; i++) {
        int v = s[i];
        if (v >= 65 && v <= 90) { v += by; if (v > 90) v -= 26; }
        else if (v >= 97 && v <= 122) { v += by; if (v > 122) v -= 26; }
        s[i] = v;
    }
}

int main(int argc, char *argv[]) {
    if (argc != 2) {
        printf("Wrong number of arguments. Use: ./cipher key\n");
        return 1;
    }
    char *s = NULL;
    size_t n = 0;
    printf("What should I encrypt? ");
    if (getline(&s, &n, stdin) < 0) { free(s); return 0; }
    s[strcspn(s, "\n")] = 0;
    encrypt_text(s, strtoull(argv[1], 0, 10) % 26);
    printf("Your encrypted text is \"%s\"\n", s);
    free(s);
    return 0;
}
