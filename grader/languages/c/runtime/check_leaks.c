/* Finds leaks, and blocks that are freed twice or used once freed. It is linked with
 * AddressSanitizer, whose own search for leaks needs ptrace and takes seconds.
 *
 * A freed block is only marked, and keeps its contents. The program so goes on as its author
 * meant it to, and the mistake costs the memory rule alone. */

#define _GNU_SOURCE
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "case_memory.h"
#include "check_heap.h"
#include "grader.h"

enum { MOST_BLOCKS = 1 << 22, BUCKETS = 1 << 18, FRAMES = 12 };
enum { MOST_KEPT = 1 << 16, MOST_KEPT_BYTES = 16 << 20 };
enum { FAKE_STACK_BYTES = 12 << 18, LEAST_FAKE_FRAME = 64 }; /* variants.py asks for this size */
enum state { UNUSED, LIBRARYS, OWN, FREED, REACHED, POINTED_AT };

struct block {
    char *start;
    size_t size;
    uint32_t next, serial; /* `next` is in its bucket, or among the unused */
    uint32_t callers[FRAMES];
    char state, allocator;
};

int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
                                              void (*)(const volatile void *));
void __asan_poison_memory_region(const volatile void *, size_t);
void __asan_unpoison_memory_region(const volatile void *, size_t);
void *__asan_get_current_fake_stack(void);
void *__asan_addr_is_in_fake_stack(void *stack, void *address, char **start, char **end);
void __real_free(void *block);
void *__real_calloc(size_t count, size_t size);
char *__real_strdup(const char *text);
char *__real_strndup(const char *text, size_t size);
void __real_exit(int code);
extern char __executable_start[], __etext[];

/* The table. It is mapped, so that the search never takes it for the program's own memory. */

static struct block *blocks; /* from index 1 */
static uint32_t *buckets, used, unused, serial;
static char *stack_top, *exit_frame, is_locked, is_over;

static void *mapped(size_t size) {
    return mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

static void lock(void) {
    while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) {}
}

static void unlock(void) { __atomic_clear(&is_locked, __ATOMIC_RELEASE); }

static uint32_t *link_to(const volatile void *start) {
    uint32_t *link = &buckets[(uintptr_t)start / 16 * 2654435761u / 64 % BUCKETS];
    while (*link && blocks[*link].start != start) link = &blocks[*link].next;
    return link;
}

/* One that is UNUSED, if there is no such block. */
static struct block *block_at(const void *start) {
    static struct block none;
    if (!blocks || is_over || !start) return &none;
    lock();
    struct block *found = &blocks[*link_to(start)];
    unlock();
    return found;
}

static void on_malloc(const volatile void *start, size_t size) {
    lock();
    is_over |= used + 1 == MOST_BLOCKS; /* no leak is then claimed */
    if (!is_over) {
        uint32_t index = unused ? unused : ++used;
        unused = blocks[index].next;
        blocks[index] = (struct block){(char *)start, size, 0, serial++, .state = LIBRARYS};
        *link_to(start) = index;
    }
    unlock();
}

static void on_free(const volatile void *start) {
    lock();
    uint32_t *link = link_to(start), index = *link;
    if (index) {
        *link = blocks[index].next;
        blocks[index] = (struct block){.next = unused};
        unused = index;
    }
    unlock();
}

/* Taking and freeing */

static void note_callers(struct block *block, char **frame) {
    for (int depth = 0; depth < FRAMES && frame[1] >= __executable_start && frame[1] < __etext;) {
        char **outer = (char **)frame[0];
        block->callers[depth++] = frame[1] - 1 - __executable_start;
        if (outer <= frame || (char *)outer >= stack_top || outer - frame > 1 << 20) break;
        frame = outer;
    }
}

__attribute__((noinline)) void grader_taken(void *start, enum allocator by) {
    struct block *block = block_at(start);
    if (block->state != LIBRARYS) return;
    block->state = OWN;
    block->allocator = by;
    note_callers(block, __builtin_frame_address(0));
}

static void *taken(void *start) {
    grader_taken(start, BY_MALLOC);
    return start;
}

void *__wrap_calloc(size_t count, size_t size) { return taken(__real_calloc(count, size)); }
char *__wrap_strdup(const char *text) { return taken(__real_strdup(text)); }
char *__wrap_strndup(const char *text, size_t size) { return taken(__real_strndup(text, size)); }

/* The oldest are really freed in time, or a long run would pass its limit on memory. */
static void keep(struct block *freed) {
    static uint32_t kept[MOST_KEPT], oldest, count;
    static size_t bytes;
    __asan_poison_memory_region(freed->start, freed->size);
    lock();
    freed->state = FREED;
    kept[(oldest + count++) % MOST_KEPT] = freed - blocks;
    bytes += freed->size;
    while (count == MOST_KEPT || (count > 1 && bytes > MOST_KEPT_BYTES)) {
        struct block old = blocks[kept[oldest++ % MOST_KEPT]];
        count--;
        if (old.state != FREED) continue;
        bytes -= old.size;
        unlock();
        __asan_unpoison_memory_region(old.start, old.size);
        __real_free(old.start);
        lock();
    }
    unlock();
}

static void release(void *start, enum allocator by) {
    static int told;
    struct block *block = block_at(start);
    int is_mismatched = block->state == OWN && block->allocator != by;
    if ((block->state == FREED || is_mismatched) && told++ < 4)
        grader_trace(is_mismatched ? "alloc-dealloc-mismatch" : "double-free", "writes");
    if (block->state == OWN || block->state == LIBRARYS)
        keep(block);
    else if (block->state != FREED)
        __real_free(start); /* AddressSanitizer knows whether that is allowed */
}

void __wrap_free(void *start) { release(start, BY_MALLOC); }
void __wrap__ZdlPv(void *start) { release(start, BY_NEW); } /* the forms of operator delete */
void __wrap__ZdlPvm(void *start) { release(start, BY_NEW); }
void __wrap__ZdaPv(void *start) { release(start, BY_NEW_ARRAY); }
void __wrap__ZdaPvm(void *start) { release(start, BY_NEW_ARRAY); }

/* The search at exit. A block is no leak if a global variable, a function that is still running
 * or one of the library's own blocks leads to it. */

static struct block **own, **waiting; /* `own` is in the order of addresses */
static size_t own_count, waiting_count;

static int by_address(const void *one, const void *other, void *nothing) {
    return (*(struct block **)one)->start < (*(struct block **)other)->start ? -1 : 1;
}

static struct block *own_block_holding(char *address) {
    size_t low = 0, high = own_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(own[middle]->start <= address ? &low : &high) = middle;
    }
    /* The end counts too, since a pointer is often moved along a block and back. */
    return (uintptr_t)(address - own[low]->start) <= own[low]->size ? own[low] : NULL;
}

static void mark(const char *start, size_t size, enum state state) {
    char **word = (char **)(((uintptr_t)start + 7) & ~(uintptr_t)7);
    for (; (char *)(word + 1) <= start + size; word++) {
        struct block *found = *word ? own_block_holding(*word) : NULL;
        if (!found || found->state != OWN || found->start == start) continue;
        found->state = state;
        if (state == REACHED) waiting[waiting_count++] = found;
    }
}

static int mark_from_globals(struct dl_phdr_info *file, size_t size, void *nothing) {
    if (strstr(file->dlpi_name, "san.so")) return 0; /* a sanitizer knows of every block */
    const ElfW(Phdr) *part = file->dlpi_phdr;
    for (; part < file->dlpi_phdr + file->dlpi_phnum; part++) {
        if (part->p_type == PT_LOAD && part->p_flags & PF_W)
            mark((char *)file->dlpi_addr + part->p_vaddr, part->p_memsz, REACHED);
        if (part->p_type == PT_TLS && file->dlpi_tls_data)
            mark(file->dlpi_tls_data, part->p_memsz, REACHED);
    }
    return 0;
}

/* AddressSanitizer keeps most variables on a stack of its own, and can tell which parts are live. */
static void mark_from_stacks(void) {
    char *second = __asan_get_current_fake_stack(), *start, *end;
    mark(exit_frame, stack_top - exit_frame, REACHED);
    for (char *at = second; second && at < second + FAKE_STACK_BYTES; at += LEAST_FAKE_FRAME) {
        if (!__asan_addr_is_in_fake_stack(second, at, &start, &end)) continue;
        mark(start, end - start, REACHED);
        if (end > at + LEAST_FAKE_FRAME) at = end - LEAST_FAKE_FRAME;
    }
}

/* The first block that was lost itself, or else the first of a ring that point at each other. */
static struct block *first_leak(void) {
    struct block *first = NULL;
    for (size_t i = 0; i < own_count; i++) {
        struct block *each = own[i];
        if (each->state == REACHED) continue;
        if (!first || (each->state == first->state ? each->serial < first->serial
                                                   : each->state == OWN))
            first = each;
    }
    return first;
}

static void report_leak(void) {
    if (is_over) return;
    is_over = 1;
    own = mapped(2 * (used + 1) * sizeof *own);
    waiting = own + used + 1;
    for (struct block *each = blocks + 1; each <= blocks + used; each++)
        if (each->state == OWN) own[own_count++] = each;
    if (!own_count) return;
    qsort_r(own, own_count, sizeof *own, by_address, NULL);
    dl_iterate_phdr(mark_from_globals, NULL);
    if (exit_frame) mark_from_stacks();
    for (struct block *each = blocks + 1; each <= blocks + used; each++)
        if (each->state == LIBRARYS) mark(each->start, each->size, REACHED);
    while (waiting_count) {
        struct block *next = waiting[--waiting_count];
        mark(next->start, next->size, REACHED);
    }
    for (size_t i = 0; i < own_count; i++)
        if (own[i]->state != REACHED) mark(own[i]->start, own[i]->size, POINTED_AT);
    struct block *leak = first_leak();
    if (!leak) return;
    char line[32 + 9 * FRAMES];
    int length = sprintf(line, "!leak\t\t0\t");
    for (int depth = 0; depth < FRAMES && leak->callers[depth]; depth++)
        length += sprintf(line + length, "%x ", leak->callers[depth]);
    grader_event(line);
}

__attribute__((noinline)) static void exit_from_here(int code) {
    char *frame = __builtin_frame_address(0);
    if (frame < stack_top && stack_top - frame < 1 << 26)
        exit_frame = frame;
    else
        is_over = 1; /* another thread is ending the program, and main's variables are unknown */
    __real_exit(code);
}

void __wrap_exit(int code) {
    __builtin_unwind_init(); /* puts the callers' registers on the stack too */
    exit_from_here(code);
}

/* What is registered first runs last, after the destructors of the program's globals. */
__attribute__((constructor(102))) static void start_counting(int count, char **arguments) {
    stack_top = (char *)arguments;
    buckets = mapped(BUCKETS * sizeof *buckets);
    blocks = mapped(MOST_BLOCKS * sizeof *blocks);
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
    atexit(report_leak);
}
