/* Stops a program that divides a whole number by zero, as an x86 processor does by itself. */

#include <signal.h>

#ifdef __linux__
#include <sys/syscall.h>
long syscall(long number, ...);

/* Wrapped, since clang's sanitizers define the same name. `raise` may be a student's own. */
void __wrap___ubsan_handle_divrem_overflow_abort(void) {
    for (;;) syscall(SYS_tkill, syscall(SYS_gettid), SIGFPE);
}
#else
void __ubsan_handle_divrem_overflow_abort(void) {
    for (;;) raise(SIGFPE);
}
#endif
