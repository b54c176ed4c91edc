/* Linked with every student's program. Before any of that code runs, it becomes a server that
 * forks once for each case, so that a program is loaded and confined only once. It also owns the
 * clock and rand, and says where a crash happened. Safety rests on the kernel, not on this file.
 *
 * It avoids library names that students give to their own functions: read, write, close, raise.
 */

#define _GNU_SOURCE
#include <errno.h>
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "case_memory.h"
#include "grader.h"

struct case_memory *grader_case;

const char *grader_setup(void) { return grader_case->data; }

void grader_event(const char *text) {
    size_t length = strlen(text), used = grader_case->event_bytes;
    if (used + length >= EVENT_BYTES) return;
    memmove(grader_case->events + used, text, length);
    grader_case->events[used + length] = '\n';
    grader_case->event_bytes = used + length + 1;
}

/* Crashes and sanitizer reports */

#ifdef __linux__
extern char __executable_start[], __etext[];
#endif

void grader_trace(const char *kind, const char *text) {
    static char line[1024];
    int used = snprintf(line, 500, "!%s\t%.400s\t%u\t", kind, text, grader_case->results);
#ifdef __linux__
    static void *frames[24];
    int depth = backtrace(frames, 24);
    for (int i = 0; i < depth; i++) {
        char *address = frames[i];
        /* The frame after the signal's trampoline is the faulting instruction itself. The others
         * are return addresses, just past the call. */
        int exact = i == 3 && strcmp(kind, "crash") == 0;
        if (address >= __executable_start && address < __etext) {
            size_t offset = address - __executable_start - !exact;
            used += snprintf(line + used, 20, "%zx ", offset);
        }
    }
#endif
    grader_event(line);
}

static void on_crash(int number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    grader_trace(errno == ENOMEM ? "memory" : "crash", text);
    _exit(128 + number);
}

static void catch_crashes(void) {
    static char spare_stack[1 << 17]; /* endless recursion leaves no room on the usual one */
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXFSZ};
    stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    sigaltstack(&stack, NULL);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        sigaction(numbers[i], &action, NULL);
}

#ifdef GRADER_SANITIZED
const char *__asan_get_report_description(void);
int __asan_get_report_access_type(void);
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *line, unsigned *column, char **address);

void __asan_on_error(void) {
    grader_trace(__asan_get_report_description(),
                 __asan_get_report_access_type() ? "writes" : "reads");
}

void __ubsan_on_report(void) {
    const char *kind, *message, *file;
    unsigned line, column;
    char *address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    grader_trace(kind, message);
}
#endif

/* Chance: SplitMix64, so that a case plays alike on every C library */

static uint64_t chance;

static int next_number(void) {
    uint64_t mixed = chance += 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu;
    return (mixed ^ mixed >> 31) >> 33;
}

static void reseed(unsigned seed) {
    static int told;
    if (!told) grader_event("srand");
    told = 1;
    if (grader_case->honours_srand) chance = seed;
}

STAND_IN(int, rand, (void)) { return next_number(); }
STAND_IN(long, random, (void)) { return next_number(); }
STAND_IN(void, srand, (unsigned seed)) { reseed(seed); }
STAND_IN(void, srandom, (unsigned seed)) { reseed(seed); }

/* The clock: a second passes at each reading, so a loop that waits on it soon ends */

static time_t started, elapsed;

STAND_IN(time_t, time, (time_t * out)) {
    time_t now = started + ++elapsed;
    return out ? *out = now : now;
}
STAND_IN(clock_t, clock, (void)) { return ++elapsed * CLOCKS_PER_SEC + started % 1000003; }
STAND_IN(int, clock_gettime, (int which, struct timespec *out)) {
    elapsed++;
    *out = (struct timespec){started + elapsed, (started + elapsed) * 7919 % 1000000};
    return 0;
}
STAND_IN(int, gettimeofday, (struct timeval * out, void *zone)) {
    elapsed++;
    *out = (struct timeval){started + elapsed, (started + elapsed) * 7919 % 1000};
    return 0;
}

/* Pauses take no time, and system("clear") or system("pause") does nothing */

STAND_IN(unsigned, sleep, (unsigned seconds)) { return 0; }
STAND_IN(int, usleep, (unsigned microseconds)) { return 0; }
STAND_IN(int, nanosleep, (const void *wanted, void *left)) { return 0; }
STAND_IN(int, clock_nanosleep, (int which, int flags, const void *wanted, void *left)) { return 0; }
STAND_IN(int, system, (const char *command)) { return 0; }

/* The server */

static void tell(int descriptor, int32_t number) {
    struct iovec message = {&number, sizeof number};
    if (writev(descriptor, &message, 1) < 0) _exit(1);
}

/* Makes and drops a std::ios_base::Init, so that a C++ program's streams are set up only once. */
static void start_streams(void) {
#ifdef __linux__
    extern void make(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
    extern void drop(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
    static char object;
    if (!make || !drop) return;
    make(&object);
    drop(&object);
#endif
}

__attribute__((constructor(101))) static void serve(void) {
    enum { orders = 3, replies, shared };
    int status;
    char order;
    struct iovec wanted = {&order, 1};
    if (!getenv("GRADER_SERVES")) { /* started by hand, under a debugger */
        FILE *saved = fopen("case.bin", "rb");
        grader_case = calloc(1, CASE_MEMORY_BYTES);
        if (!saved || !fread(grader_case, 1, CASE_MEMORY_BYTES, saved)) {
            perror("case.bin");
            _exit(1);
        }
    } else {
        grader_case = mmap(NULL, CASE_MEMORY_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, shared, 0);
        if (grader_case == MAP_FAILED) _exit(ENOMEM);
        catch_crashes();
        start_streams();
        for (;;) {
            if (readv(orders, &wanted, 1) != 1) _exit(0);
            pid_t child = fork();
            if (child == 0) break;
            if (child < 0) _exit(1);
            tell(replies, child);
            waitpid(child, &status, 0);
            tell(replies, status);
        }
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, (unsigned long)SIGKILL);
#endif
        dup2(2, orders); /* closes ours */
        dup2(2, replies);
        dup2(2, shared);
#ifdef GRADER_SANITIZED
        freopen("/dev/null", "w", stderr); /* the sanitizers' reports reach us as events */
#endif
    }
    chance = grader_case->seed;
    started = 1700000000 + grader_case->seed * 2654435761u % 400000000;
    errno = 0;
}
