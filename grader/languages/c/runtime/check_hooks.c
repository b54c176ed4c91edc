/* The hooks in the copies of a student's files. One build then serves to read unset memory as
 * zero, to put junk in chosen variables, and to find the loop that does not end. GRADER_HOOKS says
 * which, as "MODE BYTE START STOP"; debugging/hooks.py writes it. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "case_memory.h"
#include "check_heap.h"
#include "check_hooks.h"
#include "grader.h"

enum { ZEROED, JUNK, TRACED };
static int mode, junk_byte, junk_start, junk_stop;

/* Unset memory */

enum { LARGE_ARRAY = 4 << 10, MOST_FILLED = 64 << 20 };

int grader_junk(int unset, int is_bool) {
    if (unset < junk_start || unset >= junk_stop) return 0;
    return is_bool ? 1 : junk_byte; /* compilers disagree on what any other byte means in a bool */
}

/* An index one too high then finds zero, also where the sanitizer gives no fresh memory. */
static void clear_after(volatile char *end) {
#ifdef GRADER_SANITIZED
    int __asan_address_is_poisoned(const volatile void *address);
    for (size_t i = 0; i < sizeof(double) && __asan_address_is_poisoned(end + i); i++) end[i] = 0;
#endif
}

void grader_fill(int byte, const volatile void *first, unsigned long size, unsigned long count,
                 unsigned long stride) {
    static unsigned long filled;
    /* Filling a large array at every call, as in a merge sort, could use up the program's time. */
    if (count * stride > LARGE_ARRAY && (filled += count * stride) > MOST_FILLED) return;
    if (size == stride) clear_after((char *)first + count * stride);
    if (size == stride) size *= count, count = 1;
    for (char *next = (char *)first; count--; next += stride) memset(next, byte, size);
}

void grader_fill_member(int byte, const volatile void *member, unsigned long size) {
#ifdef __linux__
    extern char __executable_start[], _end[];
    int is_global = (char *)member >= __executable_start && (char *)member < _end;
    if (!is_global) memset((void *)member, byte, size); /* a global starts as zero by right */
#endif
}

void grader_fill_next_block(int byte) {
#ifdef __linux__
    grader_next_byte = byte;
#endif
}

/* Indexes out of range. The compiler checks these almost for free, and they explain many a wrong
 * result. */

#ifndef GRADER_SANITIZED
void __ubsan_handle_out_of_bounds(void *where) {
    static void *told[4];
    for (size_t i = 0; i < sizeof told / sizeof *told && told[i] != where; i++) {
        if (told[i]) continue;
        told[i] = where;
        grader_trace("out-of-bounds-index", "");
        return;
    }
}
#endif

/* Endless loops. Laps are counted, never timed, so that every run finds the same loop.
 *
 * If a loop still goes round, then every loop inside it ends. So of the loops that went round in
 * the last half of the run, the one at fault is the outermost: that in the oldest frame on the
 * stack, and there the one with the lowest number. */

enum { FIRST_LOOK = 1 << 10, MOST_LAPS = 1 << 21, FLOOD_BYTES = 64 << 10 };

int grader_counts_laps;
static unsigned long laps, next_look = FIRST_LOOK, most_laps = MOST_LAPS;
static char *outermost_frame;
static int outermost;

static void report(const char *kind) {
    char line[64];
    snprintf(line, sizeof line, "!%s\t%d\t%u\t", kind, outermost, grader_case->results);
    grader_event(line);
}

static void look(void) {
    static uint32_t calls_finished;
    if (grader_case->results != calls_finished) { /* each call of a function starts afresh */
        calls_finished = grader_case->results;
        laps = 0;
        next_look = FIRST_LOOK;
    } else if (laps >= most_laps) {
        report("endless");
        _exit(0);
    } else {
        /* In case a limit on time or memory comes first. */
        if (mode == TRACED && laps > FIRST_LOOK && grader_case->event_bytes < EVENT_BYTES / 2)
            report("loop");
        next_look *= 2;
    }
    outermost_frame = NULL;
}

int grader_lap(int loop, void *frame) {
    if ((char *)frame > outermost_frame || (frame == outermost_frame && loop < outermost)) {
        outermost_frame = frame;
        outermost = loop;
    }
    if (++laps >= next_look) look();
    return 0;
}

/* A lap that prints is slow, so once a file is full the run gets only as many laps again. */
static void on_full_file(int number) {
    signal(number, SIG_IGN);
    next_look = most_laps = 2 * laps + FIRST_LOOK;
    outermost_frame = NULL;
}

__attribute__((constructor(102))) static void start_hooks(void) {
    const char *told = getenv("GRADER_HOOKS");
    if (told) sscanf(told, "%d %d %d %d", &mode, &junk_byte, &junk_start, &junk_stop);
#ifdef __linux__
    grader_heap_byte = 0;
#endif
    grader_counts_laps = mode != ZEROED;
    if (mode == TRACED) { /* on the terminal, a flood would be cut off at a moment left to chance */
        int file = open("grader-output", O_WRONLY | O_CREAT, 0600);
        struct rlimit most;
        if (!getrlimit(RLIMIT_FSIZE, &most) && most.rlim_cur > FLOOD_BYTES)
            lseek(file, most.rlim_cur - FLOOD_BYTES, SEEK_SET);
        dup2(file, 1);
        dup2(file, 2);
        signal(SIGXFSZ, on_full_file);
    }
}
