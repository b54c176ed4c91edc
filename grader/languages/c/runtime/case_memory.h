/* The memory shared with the grader. grader/run/case_memory.py has the same layout. */

#include <stdint.h>

#define CASE_MEMORY_BYTES (64u << 20)
#define EVENT_BYTES (16u << 10)
#define OBSERVATION_BYTES (512u << 10)

struct case_memory {
    uint64_t seed;
    uint32_t honours_srand;
    uint32_t is_piped;
    uint32_t separates_errors;
    uint32_t arguments;
    uint32_t setup_bytes;
    /* The program writes the rest. */
    uint32_t has_started;
    uint32_t event_bytes;
    uint32_t observation_bytes;
    uint32_t observations;
    uint32_t result_bytes;
    uint32_t results;
    uint32_t unused;
    char events[EVENT_BYTES];
    char observed[OBSERVATION_BYTES];
    char data[]; /* the setup, a zero byte, then the results or the command's arguments */
};

extern struct case_memory *grader_case;

/* Logs "KIND <tab> TEXT <tab> calls finished <tab> the return addresses on the stack". */
void grader_trace(const char *kind, const char *text);

/* Stands in for a library function. Weak, so that a student's own use of the name wins. */
#define QUOTED_(text) #text
#define QUOTED(text) QUOTED_(text)
#define STAND_IN(type, name, parameters)                                                         \
    type grader_##name parameters __asm__(QUOTED(__USER_LABEL_PREFIX__) #name)                   \
        __attribute__((weak));                                                                   \
    type grader_##name parameters
