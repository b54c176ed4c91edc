#include <stdio.h>

typedef enum { BETWEEN, INSIDE } State;
typedef struct { long long lines, words, characters; State state; } Tally;

static void feed(Tally *t, int c) {
    State next = (c != ' ' && c != '\t' && c != '\n') ? INSIDE : BETWEEN;
    if (t->state == BETWEEN && next == INSIDE) t->words++;
    if (c == '\n') t->lines++;
    t->characters++;
    t->state = next;
}

int main(void) {
    Tally t = {0, 0, 0, BETWEEN};
    int c;
    while (EOF != (c = fgetc(stdin))) feed(&t, c);
    fprintf(stdout, "%lld %lld %lld\n", t.lines, t.words, t.characters);
    return 0;
}
