/* What the check_ files share. The linker's --wrap sends the program's own calls of malloc and
 * its kin to the __wrap_ functions, and leaves alone those that the C library makes for itself. */

#include <stddef.h>

enum allocator { BY_MALLOC, BY_NEW, BY_NEW_ARRAY };

extern int grader_heap_byte; /* what new memory is filled with */
extern int grader_next_byte; /* the same for the next block alone, or -1 */

/* Tells check_leaks.c, where that is linked, that the program's own code took this block. */
void grader_taken(void *block, enum allocator by) __attribute__((weak));
