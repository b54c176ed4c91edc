/* Fills new and freed heap memory, so that what a program finds there is never the machine's luck. */

#define _GNU_SOURCE
#include <link.h>
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "check_heap.h"

/* Programs often ask for far more than they touch, and filling it all would pass their limit. */
enum { MOST_JUNK_IN_BLOCK = 64 << 10, MOST_JUNK = 32 << 20, MOST_ZEROS_IN_BLOCK = 4 << 20 };

int grader_heap_byte = 0xFE; /* as gcc fills variables */
int grader_next_byte = -1;

void *__real_malloc(size_t size);
void *__real_realloc(void *old, size_t size);
void *__real__Znwm(size_t size) __attribute__((weak)); /* operator new, which C lacks */
void *__real__Znam(size_t size) __attribute__((weak)); /* operator new[] */

static void *filled(char *block, size_t from, size_t to, enum allocator by) {
    static size_t junk;
    int byte = grader_next_byte < 0 ? grader_heap_byte : grader_next_byte;
    size_t most = !byte ? MOST_ZEROS_IN_BLOCK : junk < MOST_JUNK ? MOST_JUNK_IN_BLOCK : 0;
    grader_next_byte = -1;
    if (block && to > from) {
        size_t size = to - from < most ? to - from : most;
        memset(block + from, byte, size);
        junk += byte ? size : 0;
    }
    if (block && grader_taken) grader_taken(block, by);
    return block;
}

/* A block's spare bytes are filled too, since realloc may later hand them out. */
void *__wrap_malloc(size_t size) {
    void *block = __real_malloc(size);
    return filled(block, 0, malloc_usable_size(block), BY_MALLOC);
}

void *__wrap_realloc(void *old, size_t size) {
    size_t kept = malloc_usable_size(old);
    void *block = __real_realloc(old, size);
    return filled(block, kept, malloc_usable_size(block), BY_MALLOC);
}

void *__wrap__Znwm(size_t size) {
    return filled((__real__Znwm ? __real__Znwm : __real_malloc)(size), 0, size, BY_NEW);
}

void *__wrap__Znam(size_t size) {
    return filled((__real__Znam ? __real__Znam : __real_malloc)(size), 0, size, BY_NEW_ARRAY);
}

#ifndef GRADER_SANITIZED
/* glibc marks each freed block with a number that it draws anew for every process. It has no
 * setting for that, so the number is found in the library's data, which also holds stdout. */

static int replace_mark(struct dl_phdr_info *library, size_t size, void *mark) {
    for (int i = 0; i < library->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &library->dlpi_phdr[i];
        uintptr_t start = library->dlpi_addr + part->p_vaddr, end = start + part->p_memsz;
        if (part->p_type != PT_LOAD || (uintptr_t)stdout - start >= part->p_memsz) continue;
        for (uint64_t *word = (uint64_t *)((start + 7) & ~7ul); (uintptr_t)(word + 1) <= end; word++)
            if (*word == *(uint64_t *)mark) *word = 0xA5A5A5A5A5A5A5A5u;
        return 1;
    }
    return 0;
}

/* By these names, since a student may have a variable called free. */
void *__libc_malloc(size_t size) __attribute__((weak));
void __libc_free(void *block) __attribute__((weak));

void grader_fix_freed_mark(void) {
    volatile uint64_t *block = __libc_malloc ? __libc_malloc(2 * sizeof *block) : NULL;
    if (!block) return;
    block[1] = 0;
    __libc_free((void *)block);
    uint64_t mark = block[1];
    __libc_malloc(2 * sizeof *block); /* takes that block out of use again */
    /* Before glibc 2.34 the mark is an address. */
    if (mark >> 48) dl_iterate_phdr(replace_mark, &mark);
}
#endif
