/* Linked with every student's program. It finds the case, passes events to the grader, and says
 * where a crash happened. Safety rests on the kernel, not on this file.
 *
 * It avoids library names that students give to their own functions: read, write, close, raise.
 */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#include "case_memory.h"
#include "grader.h"

enum { ORDERS = 3, REPLIES, CASE_MEMORY, ERRORS, PIPED_INPUT }; /* descriptors */
enum { MOST_ARGUMENTS = 1000 };

struct case_memory *grader_case;
static int is_run_by_hand; /* under a debugger */

const char *grader_setup(void) { return grader_case->data; }

void grader_event(const char *text) {
    size_t length = strlen(text), used = grader_case->event_bytes;
    if (used + length >= EVENT_BYTES) return;
    memmove(grader_case->events + used, text, length);
    grader_case->events[used + length] = '\n';
    grader_case->event_bytes = used + length + 1;
}

#ifdef __linux__
extern char __executable_start[], __etext[];
#define OFFSET_OF(address) ((const char *)(address) - __executable_start)
#else
#define OFFSET_OF(address) 1
#endif

/* Each is a MessagePack pair. A mark in the output shows the grader when it happened. */
void grader_observe(const char *text, const void *caller) {
    size_t length = strnlen(text, 255), used = grader_case->observation_bytes;
    uint32_t call = OFFSET_OF(caller) - 1; /* a return address is just past its call */
    char *next = grader_case->observed + used;
    if (is_run_by_hand || used + length + 8 > OBSERVATION_BYTES) return;
    *next++ = 0x92, *next++ = 0xD9, *next++ = length;
    next = (char *)memmove(next, text, length) + length;
    *next++ = 0xCE, *next++ = call >> 24, *next++ = call >> 16, *next++ = call >> 8, *next++ = call;
    grader_case->observation_bytes = next - grader_case->observed;
    grader_case->observations++;
    if (fwide(stdout, 0) > 0)
        fputws(L"\x1E\x1D\x1C", stdout);
    else
        fputs("\x1E\x1D\x1C", stdout);
}

/* Crashes and sanitizer reports */

void grader_trace(const char *kind, const char *text) {
    static char line[2048];
    int used = snprintf(line, 500, "!%s\t%.400s\t%u\t", kind, text, grader_case->results);
#ifdef __linux__
    static void *frames[64];
    int depth = backtrace(frames, 64);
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

static char *stack_top;

/* What the address of a bad access says of its cause. */
static const char *region_of(int number, const siginfo_t *info) {
    uintptr_t address = (uintptr_t)info->si_addr, depth = (uintptr_t)stack_top - address;
    if (number != SIGSEGV && number != SIGBUS) return "";
    if (info->si_code != SEGV_MAPERR && info->si_code != SEGV_ACCERR) return "";
    if (address < 1 << 16) return "null";
    return depth > 1 << 20 && depth < 1ull << 32 ? "stack" : "";
}

static void on_crash(int number, siginfo_t *info, void *context) {
    char text[24];
    const char *region = region_of(number, info);
    snprintf(text, sizeof text, *region ? "%d %s" : "%d", number, region);
    grader_trace(errno == ENOMEM ? "memory" : "crash", text);
    _exit(128 + number);
}

static void catch_crashes(void) {
    static char spare_stack[1 << 17]; /* endless recursion leaves no room on the usual one */
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXFSZ};
    stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    struct sigaction action = {.sa_sigaction = on_crash};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    stack_top = __builtin_frame_address(0);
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

#include "stand_ins.c"
#ifdef __linux__
#include "fork_server.c"
#endif

static void read_saved_case(void) {
    FILE *saved = fopen("case.bin", "rb");
    grader_case = calloc(1, CASE_MEMORY_BYTES);
    if (!saved || !fread(grader_case, 1, CASE_MEMORY_BYTES, saved)) {
        perror("case.bin");
        _exit(1);
    }
}

__attribute__((constructor(101))) static void start_case(int count, char **arguments) {
    const char *runner = getenv("GRADER_RUNNER");
    is_run_by_hand = !runner;
    if (is_run_by_hand) {
        read_saved_case();
    } else {
        int access = PROT_READ | PROT_WRITE;
        grader_case = mmap(NULL, CASE_MEMORY_BYTES, access, MAP_SHARED, CASE_MEMORY, 0);
        if (grader_case == MAP_FAILED) _exit(ENOMEM);
        arguments[0] = "./program"; /* usage messages print it, and the real one differs each time */
        catch_crashes();
#ifdef __linux__
        extern void grader_fix_freed_mark(void) __attribute__((weak)); /* in check_heap.c */
        if (grader_fix_freed_mark) grader_fix_freed_mark();
        if (strcmp(runner, "fork") == 0) serve();
#endif
#ifdef GRADER_SANITIZED
        freopen("/dev/null", "w", stderr); /* the sanitizers' reports reach us as events */
#endif
    }
    chance = grader_case->seed;
    started = 1700000000 + grader_case->seed * 2654435761u % 400000000;
    grader_case->has_started = 1;
    errno = 0;
}
