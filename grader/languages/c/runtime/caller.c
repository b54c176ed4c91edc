/* Calls a student's functions as the setup lists them, and writes what came back as MessagePack.
 * It judges nothing. calls.py appends `grader_call`, which knows the functions.
 * The assignment's header is included there too, hence the prefix on every name. */

#include <stdlib.h>
#include <string.h>

#include "case_memory.h"
#include "grader.h"

enum { MOST_ARGUMENTS = 16, LONGEST_STRING = 1 << 16 };

struct grader_argument {
    int64_t whole;
    double real;
    void *array;
    uint32_t size;
};

static void grader_call(uint32_t function, struct grader_argument *argument);

static const char *grader_input;
static char *grader_output;

static void grader_take(void *into, size_t size) {
    memmove(into, grader_input, size);
    grader_input += size;
}

static uint32_t grader_take_count(void) {
    uint32_t count;
    grader_take(&count, sizeof count);
    return count;
}

static void grader_put(int tag, uint64_t number, int bytes) {
    *grader_output++ = tag;
    while (bytes--) *grader_output++ = number >> 8 * bytes;
}

static void grader_put_whole(int64_t number) { grader_put(0xD3, number, 8); }

static void grader_put_real(double number) {
    uint64_t bits;
    memmove(&bits, &number, sizeof bits);
    grader_put(0xCB, bits, 8);
}

static void grader_put_nothing(void) { grader_put(0xC0, 0, 0); }

static void grader_put_bytes(const void *bytes, uint32_t size) {
    grader_put(0xC6, size, 4);
    memmove(grader_output, bytes, size);
    grader_output += size;
}

static void grader_put_string(const char *text) {
    if (text)
        grader_put_bytes(text, strnlen(text, LONGEST_STRING));
    else
        grader_put_nothing();
}

/* AddressSanitizer reports a copy between overlapping strings each time that it happens, which is
 * slow, and the textbook swap does it. These report it once, and still have their bounds checked. */

static void grader_note_overlap(const char *to, const char *from, size_t size) {
    static int told;
    if (told || to + size <= from || from + size <= to) return;
    told = 1;
    grader_trace("overlap", "");
}

STAND_IN(char *, strcpy, (char *to, const char *from)) {
    size_t size = strlen(from) + 1;
    grader_note_overlap(to, from, size);
    return memmove(to, from, size);
}

STAND_IN(char *, strncpy, (char *to, const char *from, size_t size)) {
    size_t length = strnlen(from, size);
    grader_note_overlap(to, from, length);
    memmove(to, from, length);
    memset(to + length, 0, size - length);
    return to;
}

int main(void) {
    char *results = grader_case->data + grader_case->setup_bytes + 1;
    grader_input = grader_setup();
    grader_output = results;
    for (uint32_t function = grader_take_count(), calls = grader_take_count(); calls > 0; calls--) {
        struct grader_argument arguments[MOST_ARGUMENTS];
        uint32_t count = grader_take_count(), arrays = 0;
        for (struct grader_argument *argument = arguments; argument < arguments + count; argument++) {
            char kind = *grader_input++;
            argument->array = NULL;
            if (kind == 'q') grader_take(&argument->whole, 8);
            if (kind == 'd') grader_take(&argument->real, 8);
            if (kind == 's') { /* on the heap, where the sanitizer guards both of its ends */
                argument->size = grader_take_count();
                grader_take(argument->array = malloc(argument->size), argument->size);
                arrays++;
            }
        }
        grader_put(0x92, 0, 0);
        grader_call(function, arguments);
        grader_put(0xDC, arrays, 2);
        for (struct grader_argument *argument = arguments; argument < arguments + count; argument++) {
            if (argument->array) grader_put_bytes(argument->array, argument->size);
            free(argument->array);
        }
        grader_case->result_bytes = grader_output - results;
        grader_case->results++;
    }
    _Exit(0);
}
