/* The fork server. Before any of the student's code runs, the process starts to fork once for each
 * case, so that it is loaded and confined only once. runtime.c includes this file on Linux, and
 * grader/run/connection.py describes the messages. */

#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>

enum { STARTED, ENDED };

static void reply(int32_t kind, int32_t number, int32_t resident_kb) {
    int32_t words[] = {kind, number, resident_kb};
    struct iovec message = {words, sizeof words};
    if (writev(REPLIES, &message, 1) < 0) _exit(1);
}

/* Makes and drops a std::ios_base::Init, so that a C++ program's streams are set up only once. */
static void start_streams(void) {
    extern void make(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
    extern void drop(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
    static char object;
    if (!make || !drop) return;
    make(&object);
    drop(&object);
}

/* It returns only in the process of a case. */
static void serve(void) {
    char order;
    struct iovec wanted = {&order, 1};
    struct rusage usage;
    int status;
    start_streams();
    for (;;) {
        if (readv(ORDERS, &wanted, 1) != 1) _exit(0);
        pid_t child = fork();
        if (child == 0) break;
        if (child < 0) _exit(1);
        reply(STARTED, child, 0);
        wait4(child, &status, 0, &usage);
        reply(ENDED, status, usage.ru_maxrss);
    }
    prctl(PR_SET_PDEATHSIG, (unsigned long)SIGKILL);
    if (grader_case->is_piped) dup2(PIPED_INPUT, 0);
    if (grader_case->separates_errors) dup2(ERRORS, 2);
    for (int ours = ORDERS; ours <= PIPED_INPUT; ours++) dup2(2, ours);
}

/* The server was started with no arguments, so `main` gets its own from the case. */

typedef int Main(int count, char **arguments, char **environment);
static Main *students_main;

static int main_with_arguments(int count, char **arguments, char **environment) {
    if (grader_case->arguments) {
        static char *listed[MOST_ARGUMENTS + 2];
        char *next = grader_case->data + grader_case->setup_bytes + 1;
        listed[0] = arguments[0];
        for (count = 1; count <= grader_case->arguments; next += strlen(next) + 1)
            listed[count++] = next;
        arguments = listed;
    }
    return students_main(count, arguments, environment);
}

STAND_IN(int, __libc_start_main,
         (Main * main, int count, char **arguments, void *a, void *b, void *c, void *d)) {
    students_main = main;
    return NEXT(__libc_start_main)(main_with_arguments, count, arguments, a, b, c, d);
}

#ifndef GRADER_SANITIZED
/* Hundreds of threads then fit within the limit on addresses. */
STAND_IN(int, pthread_create,
         (pthread_t * thread, const pthread_attr_t *given, void *(*start)(void *), void *argument)) {
    pthread_attr_t smaller;
    pthread_attr_init(&smaller);
    pthread_attr_setstacksize(&smaller, 2 << 20);
    return NEXT(pthread_create)(thread, given ? given : &smaller, start, argument);
}
#endif
