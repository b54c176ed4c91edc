#include <stdio.h>
struct counts { int line, word, character; };
int main(void) {
    struct counts n = {0};
    int symbol, reading = 0;
    while ((symbol = fgetc(stdin)) >= 0) {
        int was = reading;
        reading = !(symbol == ' ' || symbol == '\t' || symbol == '\n');
        if (reading > was) n.word++;
        if (symbol == '\n') n.line++;
        n.character++;
    }
    printf("Lines: %d Words: %d Characters: %d\n", n.line, n.word, n.character);
    return 0;
}
